import { useMessages } from '@router/console-kit'
import { messages } from './messages/en'

/** By route, the words that people look for and a screen's title lacks. Technical names are the same in every language. */
export function useKeywords(): Record<string, string | undefined> {
  const t = useMessages(messages)
  const cellular = `APN PIN SIM LTE ${t.cellular()}`
  const wifi = `SSID WLAN ${t.wifi()}`
  return {
    '/home': t.traffic(),
    '/network/wan': `Internet PPPoE DNS ${t.password()}`,
    '/network/net_type': cellular,
    '/network/sims': cellular,
    '/network/lan': 'IP',
    '/network/dhcp': 'IP',
    '/network/terminal': `ARP MAC ${t.terminals()}`,
    '/network/qos': t.qos(),
    '/wifi/2.4g': wifi,
    '/wifi/5g': wifi,
    '/wifi/visitor': `SSID ${t.password()}`,
    '/advanced/ddns': 'DDNS',
    '/advanced/dispatch': 'NAT',
    '/advanced/black_list': `MAC ${t.block()}`,
    '/advanced/parent': t.block(),
    '/advanced/acl': t.acl(),
    '/advanced/url_filter': t.block(),
    '/service/certification': 'Portal Hotspot',
    '/service/disk': 'USB',
    '/service/file': 'USB Samba',
    '/service/pptp': 'VPN',
    '/service/l2tp': 'VPN',
    '/service/dispatch': 'NAT',
    '/system/update': 'Update',
    '/system/backup': t.backup(),
    '/system/settings': `NTP ${t.time()}`,
    '/system/reboot': 'Reboot',
    '/system/flow': t.traffic(),
    '/utils/diagnostics': 'Ping Traceroute',
    '/utils/investigate': 'Scan',
  }
}
