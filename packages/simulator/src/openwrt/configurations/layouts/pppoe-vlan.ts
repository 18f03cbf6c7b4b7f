import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK } from '../stock'
import { dualBand, firewallFile, forwarding, outerZone, staticInterface, trustedZone } from './parts'

/** PPPoE on VLAN 7, with automatic IPv6 and no `wan6`. A further interface only reaches the DSL modem's own page. */
export const pppoeVlan: Configuration = {
  files: () => ({
    '/etc/config/network': uciFile(
      ...BASE_NETWORK,
      staticInterface('modem', 'wan', '192.168.254.2'),
      staticInterface('lan', 'br-lan', '192.168.1.1', { ip6assign: '60' }),
      ['device', { type: '8021q', ifname: 'wan', vid: '7', name: 'wan.7' }],
      [
        'interface wan',
        { device: 'wan.7', proto: 'pppoe', username: 'home@example.net', password: 'broadband', ipv6: 'auto' },
      ],
    ),
    '/etc/config/wireless': uciFile(...dualBand('lan')),
    '/etc/config/firewall': firewallFile(
      trustedZone('lan', 'lan'),
      outerZone('wan', 'wan', 'modem'),
      forwarding('lan', 'wan'),
    ),
  }),
}
