import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK } from '../stock'
import { dhcpFile, dualBand, firewallFile, forwarding, outerZone, pool, staticInterface, trustedZone } from './parts'

/** A second LAN for the office, with reservations in both. One reservation is for a laptop's two adapters. */
export const severalLans: Configuration = {
  files: () => ({
    '/etc/config/network': uciFile(
      ...BASE_NETWORK,
      staticInterface('office', 'lan4', '172.16.0.1'),
      staticInterface('lan', 'br-lan', '192.168.1.1', { ip6assign: '60' }),
      staticInterface('wan', 'wan', '203.0.113.24', { gateway: '203.0.113.1', dns: ['203.0.113.1'] }),
      ['interface wan6', { device: 'wan', proto: 'dhcpv6' }],
    ),
    '/etc/config/wireless': uciFile(...dualBand('lan')),
    '/etc/config/dhcp': dhcpFile(
      pool('office'),
      pool('lan'),
      ['host', { name: 'plotter', mac: '02:00:00:00:0c:01', ip: '172.16.0.20' }],
      ['host', { name: 'laptop', mac: ['02:00:00:00:0b:01', '02:00:00:00:0b:02'], ip: '192.168.1.11' }],
    ),
    '/etc/config/firewall': firewallFile(
      trustedZone('lan', 'office', 'lan'),
      outerZone('wan', 'wan', 'wan6'),
      forwarding('lan', 'wan'),
    ),
  }),
}
