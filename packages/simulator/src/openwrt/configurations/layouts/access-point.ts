import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { LOOPBACK } from '../stock'
import { dhcpFile, dualBand, pool } from './parts'

/** An access point: all its ports are one bridge, which gets its address from another router. The firewall is stock. */
export const accessPoint: Configuration = {
  files: () => ({
    '/etc/config/network': uciFile(
      LOOPBACK,
      ['device', { name: 'br-lan', type: 'bridge', ports: ['lan1', 'lan2', 'lan3', 'wan'] }],
      ['interface lan', { device: 'br-lan', proto: 'dhcp' }],
    ),
    '/etc/config/wireless': uciFile(...dualBand('lan')),
    '/etc/config/dhcp': dhcpFile(pool('lan', { ignore: '1' })),
  }),
}
