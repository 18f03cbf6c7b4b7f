import { type Router, slot } from '../../router'
import { lan } from './lan'

export const dhcp = slot('dhcp', () => ({
  dhcp_enabled: '1',
  dhcp_start: '100',
  dhcp_end: '250',
  dhcp_lease: '43200',
  dhcp_option: '',
}))

export type Reservation = Record<'name' | 'mac' | 'ip' | 'leasetime', string>

/** MACs are stored in lower case. */
export const reservations = slot('staticLeases', (): Reservation[] => [])

/** The first three octets of every address in the pool. */
export const poolHead = (router: Router): string => router.stored(lan).ipaddr.replace(/\.\d+$/, '')
