import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK } from '../stock'
import { radio, wifi } from './parts'

/** A WiFi 7 router on 25.12, with one name on 2.4 GHz, two 5 GHz radios and 6 GHz, and a second name on 2.4 GHz. */
export const triBand: Configuration = {
  version: '25.12.0',
  files: () => ({
    '/etc/config/network': uciFile(
      ...BASE_NETWORK,
      ['interface lan', { device: 'br-lan', proto: 'static', ipaddr: ['192.168.1.1/24'], ip6assign: '60' }],
      ['interface wan', { device: 'wan', proto: 'dhcp' }],
      ['interface wan6', { device: 'wan', proto: 'dhcpv6' }],
    ),
    '/etc/config/wireless': uciFile(
      radio('radio0', '2g', '11', 'EHT20'),
      wifi('radio0', 'lan', 'Harbour'),
      wifi('radio0', 'lan', 'Harbour old', { encryption: 'psk-mixed', key: 'for the printer' }),
      radio('radio1', '5g', '36', 'EHT80'),
      wifi('radio1', 'lan', 'Harbour'),
      radio('radio2', '5g', '100', 'HE80'),
      wifi('radio2', 'lan', 'Harbour'),
      radio('radio3', '6g', '37', 'EHT160'),
      wifi('radio3', 'lan', 'Harbour', { encryption: 'sae' }),
    ),
  }),
}
