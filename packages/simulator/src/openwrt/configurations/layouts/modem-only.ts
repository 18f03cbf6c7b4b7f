import type { Configuration } from '../configuration'
import { uciFile } from '../notation'
import { BASE_NETWORK } from '../stock'
import { dualBand, staticInterface } from './parts'

/** A 5G router whose only uplink is its QMI modem, which is called `wan`. */
export const modemOnly: Configuration = {
  files: () => ({
    '/etc/config/network': uciFile(...BASE_NETWORK, staticInterface('lan', 'br-lan', '192.168.1.1'), [
      'interface wan',
      { proto: 'qmi', device: '/dev/cdc-wdm0', apn: 'internet', pdptype: 'ip', modes: 'lte,5gnr' },
    ]),
    '/etc/config/wireless': uciFile(...dualBand('lan')),
  }),
}
