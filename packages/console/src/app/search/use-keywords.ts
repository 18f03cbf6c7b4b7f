import { useMessages } from '@router/console-kit'
import { messages } from './messages/en'

/** By route, the words that people look for and a screen's title lacks. */
export function useKeywords(): Record<string, string | undefined> {
  const t = useMessages(messages)
  return {
    '/home': t.home(),
    '/network/wan': t.wan(),
    '/network/net_type': t.cellular(),
    '/network/sims': t.cellular(),
    '/network/lan': t.lan(),
    '/network/dhcp': t.dhcp(),
    '/network/terminal': t.terminals(),
    '/network/qos': t.qos(),
    '/wifi/2.4g': t.wifi(),
    '/wifi/5g': t.wifi(),
    '/wifi/visitor': t.guest(),
    '/wifi/signal': t.power(),
    '/advanced/security': t.firewall(),
    '/advanced/ddns': t.ddns(),
    '/advanced/dispatch': t.forwarding(),
    '/advanced/black_list': t.blacklist(),
    '/advanced/parent': t.parental(),
    '/advanced/acl': t.acl(),
    '/advanced/url_filter': t.urlFilter(),
    '/service/certification': t.portal(),
    '/service/disk': t.storage(),
    '/service/file': t.storage(),
    '/service/mount': t.storage(),
    '/service/pptp': 'VPN',
    '/service/l2tp': 'VPN',
    '/service/dispatch': t.forwarding(),
    '/system/update': t.update(),
    '/system/backup': t.backup(),
    '/system/settings': t.time(),
    '/system/reboot': t.restart(),
    '/system/flow': t.flow(),
    '/utils/diagnostics': t.diagnostics(),
    '/utils/investigate': t.survey(),
  }
}
