import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK, FIREWALL_DEFAULTS, stockRules } from '../stock'
import { dhcpFile, dualBand, forwarding, outerZone, pool, staticInterface, trustedZone } from './parts'

/** No interface or zone has its usual name. The uplink is a USB modem that hands out an address. */
export const renamed: Configuration = {
  home: 'House',
  files: () => ({
    '/etc/config/network': uciFile(
      ...BASE_NETWORK,
      ['interface Modem_v6', { device: '@Modem_v4', proto: 'dhcpv6' }],
      ['interface Modem_v4', { device: 'usb0', proto: 'dhcp' }],
      staticInterface('House', 'br-lan', '192.168.1.1', { ip6assign: '60' }),
    ),
    '/etc/config/wireless': uciFile(...dualBand('House')),
    '/etc/config/dhcp': dhcpFile(pool('House', { ra: 'server', dhcpv6: 'server' })),
    '/etc/config/firewall': uciFile(
      FIREWALL_DEFAULTS,
      outerZone('outside', 'Modem_v4', 'Modem_v6'),
      trustedZone('inside', 'House'),
      forwarding('inside', 'outside'),
      ...stockRules('outside', 'inside'),
    ),
  }),
}
