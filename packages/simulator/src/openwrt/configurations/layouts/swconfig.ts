import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { LOOPBACK } from '../stock'
import { dhcpFile, pool, staticInterface, wifi } from './parts'

/** An older router on 23.05, whose switch chip is set up by swconfig. Its pool's limit reaches past the subnet. */
export const swconfig: Configuration = {
  version: '23.05.5',
  files: () => ({
    '/etc/config/network': uciFile(
      LOOPBACK,
      ['device', { name: 'br-lan', type: 'bridge', ports: ['eth0.1'] }],
      staticInterface('lan', 'br-lan', '192.168.1.1', { ip6assign: '60' }),
      ['interface wan', { device: 'eth0.2', proto: 'dhcp' }],
      ['interface wan6', { device: 'eth0.2', proto: 'dhcpv6' }],
      ['switch', { name: 'switch0', reset: '1', enable_vlan: '1' }],
      ['switch_vlan', { device: 'switch0', vlan: '1', ports: '2 3 4 5 0t' }],
      ['switch_vlan', { device: 'switch0', vlan: '2', ports: '1 0t' }],
    ),
    '/etc/config/wireless': uciFile(
      ['wifi-device radio0', { type: 'mac80211', hwmode: '11a', channel: '44', htmode: 'VHT80', country: 'DE' }],
      wifi('radio0', 'lan', 'Harbour 5'),
      ['wifi-device radio1', { type: 'mac80211', hwmode: '11g', channel: '1', htmode: 'HT20', country: 'DE' }],
      wifi('radio1', 'lan', 'Harbour retired', { disabled: '1' }),
      wifi('radio1', 'lan', 'Harbour'),
    ),
    '/etc/config/dhcp': dhcpFile(pool('lan', { limit: '250', dhcpv4: undefined })),
  }),
}
