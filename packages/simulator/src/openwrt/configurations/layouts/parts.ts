import { type Entry, uciFile } from '../notation'
import { DNSMASQ, FIREWALL_DEFAULTS, stockRules } from '../stock'

// What the layouts are put together from.

type Options = Entry[1]

export const staticInterface = (name: string, device: string, ipaddr: string, more?: Options): Entry => [
  `interface ${name}`,
  { device, proto: 'static', ipaddr, netmask: '255.255.255.0', ...more },
]

export const pool = (name: string, more?: Options): Entry => [
  `dhcp ${name}`,
  { interface: name, start: '100', limit: '150', leasetime: '12h', dhcpv4: 'server', ...more },
]

export const dhcpFile = (...entries: Entry[]): string => uciFile(DNSMASQ, ...entries)

export const trustedZone = (name: string, ...network: string[]): Entry => [
  'zone',
  { name, network, input: 'ACCEPT', output: 'ACCEPT', forward: 'ACCEPT' },
]

export const outerZone = (name: string, ...network: string[]): Entry => [
  'zone',
  { name, network, input: 'REJECT', output: 'ACCEPT', forward: 'REJECT', masq: '1', mtu_fix: '1' },
]

export const forwarding = (src: string, dest: string): Entry => ['forwarding', { src, dest }]

/** A zone that reaches the internet, and of the router only DNS and DHCP. */
export const isolatedZone = (name: string, network: string): Entry[] => [
  ['zone', { name, network: [network], input: 'REJECT', output: 'ACCEPT', forward: 'REJECT' }],
  forwarding(name, 'wan'),
  ['rule', { name: `${name} DNS and DHCP`, src: name, dest_port: '53 67', target: 'ACCEPT' }],
]

export const firewallFile = (...entries: Entry[]): string =>
  uciFile(FIREWALL_DEFAULTS, ...entries, ...stockRules('wan', 'lan'))

export const radio = (name: string, band: string, channel: string, htmode: string): Entry => [
  `wifi-device ${name}`,
  { type: 'mac80211', band, channel, htmode, country: 'DE' },
]

export const wifi = (device: string, network: string, ssid: string, more?: Options): Entry => [
  'wifi-iface',
  { device, network, mode: 'ap', ssid, encryption: 'psk2', key: 'harbour lights', ...more },
]

/** Two radios with one network on both. */
export const dualBand = (network: string): Entry[] => [
  radio('radio0', '2g', '6', 'HE20'),
  wifi('radio0', network, 'Harbour'),
  radio('radio1', '5g', '36', 'HE80'),
  wifi('radio1', network, 'Harbour'),
]
