import type { Configuration } from '../configuration'
import { type Entry, uciFile } from '../notation'
import { BASE_NETWORK } from '../stock'
import { dualBand, staticInterface } from './parts'

const modem = (name: string, port: number): Entry => [
  `interface ${name}`,
  { proto: 'modemmanager', device: `/sys/devices/usb1/1-${port}`, apn: 'internet', metric: `${10 * port}` },
]

const routerWith = (...uplinks: Entry[]): Configuration => ({
  files: () => ({
    '/etc/config/network': uciFile(...BASE_NETWORK, staticInterface('lan', 'br-lan', '192.168.1.1'), ...uplinks),
    '/etc/config/wireless': uciFile(...dualBand('lan')),
  }),
})

/** A 5G router whose only uplink is a modem that ModemManager holds. */
export const home5g = routerWith(modem('wwan', 1))

/** A cable, and two such modems behind it. */
export const twoModems = routerWith(
  ['interface wan', { device: 'wan', proto: 'dhcp' }],
  modem('wwan', 1),
  modem('wwan2', 2),
)
