import { hostsOf } from '../lan'
import type { RouterPackage } from './router-package'

const CLIENT = '/usr/sbin/nlbw'
const COLUMNS = ['mac', 'conns', 'rx_bytes', 'rx_pkts', 'tx_bytes', 'tx_pkts']
const MEGABYTE = 2 ** 20

/** The accounting daemon and its client, which answers as for `-c json -g mac`. */
export const nlbwmon: RouterPackage = {
  files: { '/usr/sbin/nlbwmon': 'ELF', [CLIENT]: 'ELF' },
  objects: {},
  programs: {
    [CLIENT](_, machine) {
      const data = hostsOf(machine).map(({ mac, octet }) => {
        const [received, sent] = [octet * 30 * MEGABYTE, octet * 2 * MEGABYTE]
        return [mac, octet * 9, received, Math.ceil(received / 1400), sent, Math.ceil(sent / 300)]
      })
      return { stdout: `{"columns":${JSON.stringify(COLUMNS)},"data":${JSON.stringify(data)}}` }
    },
  },
}
