import type { Profile } from '../../router'
import type { Files } from '../machine'
import { type Entry, uciFile } from './notation'
import { BASE_NETWORK, stockRules, ZONES } from './stock'

const network = (profile: Profile) =>
  uciFile(
    ...BASE_NETWORK,
    [
      'interface lan',
      { device: 'br-lan', proto: 'static', ipaddr: ['192.168.1.1/24', '192.168.93.1/24'], force_link: '1' },
    ],
    [
      'interface wan',
      {
        device: 'wan',
        proto: 'pppoe',
        username: "o'home@example.net",
        password: 'broadband',
        mtu: '1492',
        peerdns: '0',
        dns: '192.0.2.53 192.0.2.54 192.0.2.55',
        metric: '5',
      },
    ],
    ['interface wan6', { device: '@wan', proto: 'dhcpv6', reqprefix: '56', auto: 'false' }],
    ['interface vpn', { proto: 'wireguard', listen_port: '51820', addresses: ['10.9.0.1/24'] }],
    profile !== 'no-modem' && [
      'interface wwan',
      {
        proto: 'modemmanager',
        device: '/sys/devices/usb1/1-1',
        apn: 'web',
        pincode: '1234',
        iptype: 'ipv4v6',
        metric: '50',
      },
    ],
    ['route', { interface: 'lan', target: '10.20.0.0/16', gateway: '192.168.1.2', mtu: '1400' }],
    ['route', { interface: 'vpn', target: '0.0.0.0/0', table: '100' }],
    ['route6', { interface: 'lan', target: '2001:db8:9::/48' }],
    ['route', { interface: 'lan', target: '10.30.0.0', netmask: '255.255.0.0', gateway: '192.168.1.3', metric: '7' }],
  )

// The 5 GHz radio comes first, and a client and a second network come before the main one.
const fiveGigahertz: readonly Entry[] = [
  [
    'wifi-device radio0',
    { type: 'mac80211', band: '5g', channel: '100', htmode: 'HE160', country: 'DE', txpower: '17' },
  ],
  [
    'wifi-iface',
    {
      device: 'radio0',
      network: 'wwan2',
      mode: 'sta',
      ssid: 'Flat 12',
      encryption: 'psk2',
      key: 'not in use',
      disabled: '1',
    },
  ],
  [
    'wifi-iface',
    {
      device: 'radio0',
      network: 'lan',
      mode: 'ap',
      ssid: 'Café 5',
      encryption: 'sae-mixed',
      key: "it's a secret",
      ieee80211r: '1',
    },
  ],
]

const wireless = (profile: Profile) =>
  uciFile(
    ...(profile === '2.4g-only' ? [] : fiveGigahertz),
    [
      'wifi-device radio1',
      { type: 'mac80211', band: '2g', channel: 'auto', htmode: 'HT40+', country: 'DE', noscan: '1' },
    ],
    [
      'wifi-iface things',
      { device: 'radio1', network: 'iot', mode: 'ap', ssid: 'Things', encryption: 'psk', key: 'old things' },
    ],
    [
      'wifi-iface',
      {
        device: 'radio1',
        network: 'lan',
        mode: 'ap',
        ssid: 'Café',
        encryption: 'psk2+ccmp',
        key: "it's a secret",
        hidden: 'no',
        macfilter: 'deny',
        maclist: '02:00:00:00:0a:0a 02:00:00:00:0a:0b',
        dtim_period: '3',
      },
    ],
    [
      'wifi-iface',
      { device: 'radio1', network: 'guest', mode: 'ap', ssid: 'Café guests', encryption: 'owe', disabled: 'true' },
    ],
  )

const dhcp = uciFile(
  [
    'dnsmasq',
    {
      domain: 'home',
      address: ['/printer.home/192.168.1.9', '/Ads.Example.com/', '/a.example/b.example/'],
      server: ['192.0.2.53'],
    },
  ],
  [
    'dhcp',
    {
      interface: 'lan',
      start: '50',
      leasetime: '1d',
      dhcp_option: ['6,192.168.1.2', '42,192.168.1.1'],
      ra: 'hybrid',
      force: '1',
    },
  ],
  ['host', { name: 'nas', mac: '02:00:00:00:01:02', ip: '192.168.1.10', dns: '1', leasetime: 'infinite' }],
  ['host', { name: 'laptop', mac: '02:00:00:00:0b:01 02:00:00:00:0b:02', ip: '192.168.1.11' }],
  ['domain', { name: 'wiki', ip: '192.168.1.10' }],
  ['host console_host', { name: 'printer', mac: ['02:00:00:00:0b:0c'], ip: '192.168.1.9' }],
)

const toHost = (options: Entry[1]): Entry => ['redirect', { src: 'wan', dest: 'lan', ...options }]

const firewall = uciFile(
  ['defaults', { synflood_protect: 'yes', input: 'DROP', output: 'ACCEPT', forward: 'DROP', drop_invalid: '1' }],
  ...ZONES,
  ...stockRules('wan', 'lan'),
  toHost({ name: 'Games', proto: 'tcpudp', src_dport: '27000:27050', dest_ip: '192.168.1.120', reflection: '0' }),
  ['rule', { name: 'No telnet', src: '*', dest: '*', proto: ['tcp'], dest_port: '23', target: 'DROP', log: '1' }],
  toHost({
    name: 'Office SSH',
    proto: 'tcp',
    src_ip: '198.51.100.0/24',
    src_dport: '2222',
    dest_ip: '192.168.1.10',
    dest_port: '22',
  }),
  ['rule', { name: 'Mail', src: '*', dest: '*', proto: 'tcp', dest_port: '25 465', target: 'REJECT' }],
  [
    'rule',
    {
      name: 'Homework',
      src: 'lan',
      dest: 'wan',
      src_mac: ['02:00:00:00:01:04'],
      proto: 'all',
      start_time: '15:00',
      stop_time: '17:00:00',
      weekdays: 'mon tue wed',
      target: 'REJECT',
    },
  ],
  [
    'rule',
    {
      name: 'Nights',
      src: 'lan',
      dest: 'wan',
      src_mac: '02:00:00:00:01:03',
      start_time: '22:00',
      stop_time: '06:00',
      utc_time: '1',
      target: 'DROP',
    },
  ],
  toHost({ name: 'Everything else', proto: 'all', dest_ip: '192.168.1.121', target: 'DNAT', enabled: '0' }),
  ['include', { type: 'script', path: '/etc/firewall.user' }],
)

/** A router that has been edited by hand and in LuCI for years. */
export const untidyFiles = (profile: Profile): Files => ({
  '/etc/config/network': network(profile),
  '/etc/config/wireless': wireless(profile),
  '/etc/config/dhcp': dhcp,
  '/etc/config/firewall': firewall,
  '/etc/config/system': uciFile(
    ['system', { hostname: 'attic', zonename: 'Europe/Vienna', timezone: 'CET-1CEST,M3.5.0,M10.5.0/3' }],
    ['led', { name: 'wan', sysfs: 'green:wan', trigger: 'netdev' }],
    ['timeserver ntp', { server: ['time.example.net', 'ntp.example.org', '192.0.2.123'], use_dhcp: '0' }],
  ),
  // The last line has no line end.
  '/etc/crontabs/root': '# nightly\n0 2 * * * /root/backup.sh\n30 4 * * 1-3,6 /sbin/reboot\n*/5 * * * * /root/check.sh',
})
