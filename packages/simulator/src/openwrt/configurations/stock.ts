import type { Profile } from '../../router'
import type { Unit } from '../../unit'
import { type Files, PASSWORD_FILE } from '../machine'
import { type Entry, uciFile } from './notation'

export const LOOPBACK: Entry = [
  'interface loopback',
  { device: 'lo', proto: 'static', ipaddr: '127.0.0.1', netmask: '255.0.0.0' },
]

export const DNSMASQ: Entry = ['dnsmasq', { domainneeded: '1', local: '/lan/', domain: 'lan', authoritative: '1' }]

export const FIREWALL_DEFAULTS: Entry = [
  'defaults',
  { syn_flood: '1', input: 'REJECT', output: 'ACCEPT', forward: 'REJECT' },
]

export const BASE_NETWORK: readonly Entry[] = [
  LOOPBACK,
  ['globals globals', { ula_prefix: 'fd00:db8::/48' }],
  ['device', { name: 'br-lan', type: 'bridge', ports: ['lan1', 'lan2', 'lan3'] }],
]

export const ZONES: readonly Entry[] = [
  ['zone', { name: 'lan', network: ['lan'], input: 'ACCEPT', output: 'ACCEPT', forward: 'ACCEPT' }],
  [
    'zone',
    { name: 'wan', network: ['wan', 'wan6', 'wwan'], input: 'REJECT', output: 'ACCEPT', forward: 'REJECT', masq: '1' },
  ],
  ['forwarding', { src: 'lan', dest: 'wan' }],
]

const ICMPV6_ERRORS = [
  'destination-unreachable',
  'packet-too-big',
  'time-exceeded',
  'bad-header',
  'unknown-header-type',
]
const ICMPV6_FORWARDED = ['echo-request', 'echo-reply', ...ICMPV6_ERRORS]
const ICMPV6_DISCOVERY = [
  'router-solicitation',
  'neighbour-solicitation',
  'router-advertisement',
  'neighbour-advertisement',
]

/** The rules that OpenWrt comes with, for zones of these names. */
export function stockRules(src: string, dest: string): Entry[] {
  const allow = (name: string, options: Entry[1]): Entry => [
    'rule',
    { name: `Allow-${name}`, src, ...options, target: 'ACCEPT' },
  ]
  const icmpv6 = { proto: 'icmp', limit: '1000/sec', family: 'ipv6' }
  return [
    allow('DHCP-Renew', { proto: 'udp', dest_port: '68', family: 'ipv4' }),
    allow('Ping', { proto: 'icmp', icmp_type: 'echo-request', family: 'ipv4' }),
    allow('IGMP', { proto: 'igmp', family: 'ipv4' }),
    allow('DHCPv6', { proto: 'udp', dest_port: '546', family: 'ipv6' }),
    allow('MLD', {
      proto: 'icmp',
      src_ip: 'fe80::/10',
      icmp_type: ['130/0', '131/0', '132/0', '143/0'],
      family: 'ipv6',
    }),
    allow('ICMPv6-Input', { ...icmpv6, icmp_type: [...ICMPV6_FORWARDED, ...ICMPV6_DISCOVERY] }),
    allow('ICMPv6-Forward', { dest: '*', ...icmpv6, icmp_type: ICMPV6_FORWARDED }),
    allow('IPSec-ESP', { dest, proto: 'esp' }),
    allow('ISAKMP', { dest, proto: 'udp', dest_port: '500' }),
  ]
}

const radio = (number: number, band: string, channel: string, htmode: string): Entry[] => [
  [`wifi-device radio${number}`, { type: 'mac80211', band, channel, htmode, disabled: '1' }],
  [
    `wifi-iface default_radio${number}`,
    { device: `radio${number}`, network: 'lan', mode: 'ap', ssid: 'OpenWrt', encryption: 'none' },
  ],
]

/** A fresh installation, with a password set and a modem added. Its WiFi is off. */
export const stockFiles = (profile: Profile): Files => ({
  [PASSWORD_FILE]: 'admin',

  '/etc/config/network': uciFile(
    ...BASE_NETWORK,
    [
      'interface lan',
      { device: 'br-lan', proto: 'static', ipaddr: '192.168.1.1', netmask: '255.255.255.0', ip6assign: '60' },
    ],
    ['interface wan', { device: 'wan', proto: 'dhcp' }],
    ['interface wan6', { device: 'wan', proto: 'dhcpv6' }],
    profile !== 'no-modem' && [
      'interface wwan',
      { proto: 'qmi', device: '/dev/cdc-wdm0', apn: 'internet', metric: '10' },
    ],
  ),

  '/etc/config/wireless': uciFile(
    ...radio(0, '2g', '1', 'HE20'),
    ...(profile === '2.4g-only' ? [] : radio(1, '5g', '36', 'HE80')),
  ),

  '/etc/config/dhcp': uciFile(
    DNSMASQ,
    [
      'dhcp lan',
      {
        interface: 'lan',
        start: '100',
        limit: '150',
        leasetime: '12h',
        dhcpv4: 'server',
        dhcpv6: 'server',
        ra: 'server',
        ra_flags: ['managed-config', 'other-config'],
      },
    ],
    ['dhcp wan', { interface: 'wan', ignore: '1' }],
  ),

  '/etc/config/firewall': uciFile(FIREWALL_DEFAULTS, ...ZONES, ...stockRules('wan', 'lan')),

  '/etc/config/system': uciFile(
    ['system', { hostname: 'OpenWrt', timezone: 'UTC', log_size: '128' }],
    [
      'timeserver ntp',
      { enabled: '1', enable_server: '0', server: [0, 1, 2, 3].map((number) => `${number}.openwrt.pool.ntp.org`) },
    ],
  ),
})

/** These files with a unit's number in the host name and the SSIDs that are still OpenWrt's own. */
export const namedAfter = ({ serial }: Unit, files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      text?.replace(/(?<=(hostname|ssid) 'OpenWrt)'/g, `-${serial}'`),
    ]),
  )
