import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK, FIREWALL_DEFAULTS, stockRules } from '../stock'
import {
  dhcpFile,
  dualBand,
  forwarding,
  isolatedZone,
  outerZone,
  pool,
  staticInterface,
  trustedZone,
  wifi,
} from './parts'

/** One bridge with VLANs. The LAN is `vlan4`, and comes after a network for devices and one for visitors. */
export const dsaVlans: Configuration = {
  home: 'vlan4',
  files: () => ({
    '/etc/config/network': uciFile(
      ...BASE_NETWORK,
      ['bridge-vlan', { device: 'br-lan', vlan: '2', ports: ['lan3:t'] }],
      ['bridge-vlan', { device: 'br-lan', vlan: '3', ports: ['lan3:t'] }],
      ['bridge-vlan', { device: 'br-lan', vlan: '4', ports: ['lan1:u*', 'lan2:u*', 'lan3:t'] }],
      staticInterface('vlan2', 'br-lan.2', '192.168.20.1'),
      staticInterface('public', 'br-lan.3', '192.168.30.1'),
      staticInterface('vlan4', 'br-lan.4', '192.168.1.1', { ip6assign: '64' }),
      ['interface wan', { device: 'wan', proto: 'dhcp' }],
      ['interface wan6', { device: 'wan', proto: 'dhcpv6' }],
    ),
    '/etc/config/wireless': uciFile(
      ...dualBand('vlan4'),
      wifi('radio0', 'public', 'Harbour visitors', { key: 'welcome aboard', isolate: '1' }),
    ),
    '/etc/config/dhcp': dhcpFile(pool('vlan2'), pool('public', { leasetime: '1h' }), pool('vlan4')),
    '/etc/config/firewall': uciFile(
      FIREWALL_DEFAULTS,
      ['zone', { name: 'cameras', network: ['vlan2'], input: 'ACCEPT', output: 'ACCEPT', forward: 'REJECT' }],
      ...isolatedZone('public', 'public'),
      trustedZone('home', 'vlan4'),
      outerZone('wan', 'wan', 'wan6'),
      forwarding('home', 'wan'),
      forwarding('home', 'cameras'),
      ...stockRules('wan', 'home'),
    ),
  }),
}
