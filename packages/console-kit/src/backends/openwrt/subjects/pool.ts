import { ipToNumber } from '../../../model/parsers/ip'
import { readFields, refuseField } from '../fields'
import { type Configs, isOn, named, ofType, type Section, textOf } from '../uci'
import { lanFields } from './network'

export const poolOf = ({ dhcp }: Configs, network: string): Section | undefined =>
  ofType(dhcp, 'dhcp').find((pool) => textOf(pool, 'interface') === network)

const DEFAULT_START = '100'
const DEFAULT_LIMIT = 150

/** A pool's interface, with the router's address, its network's and the ends of the pool as numbers. */
export interface PoolRange {
  address: string
  netmask: string
  router: number
  network: number
  first: number
  last: number
}

/** The addresses that OpenWrt serves. It keeps the host bits of `start`, and ends the pool where the subnet does. */
export function poolRangeOf(pool: Section, configs: Configs): PoolRange | undefined {
  const lan = named(configs.network, textOf(pool, 'interface'))
  const { address, netmask } = lan ? readFields(lanFields, lan) : {}
  if (!address || !netmask) return undefined
  const router = ipToNumber(address)
  const size = 2 ** 32 - ipToNumber(textOf(pool, 'netmask') || netmask)
  const network = router - (router % size)
  let first = network + (ipToNumber(textOf(pool, 'start') || DEFAULT_START) % size || 1)
  if (first === router) first++
  let last = Math.min(first + Number(textOf(pool, 'limit') || DEFAULT_LIMIT) - 1, network + size - 2)
  if (last === router) last--
  return { address, netmask, router, network, first, last }
}

/** On OpenWrt 24.10, dnsmasq does not start with a pool that holds the router, or nothing. */
export function refuseBrokenPool(pool: Section | undefined, configs: Configs, field: string): void {
  const range = pool && !isOn(pool, 'ignore') && poolRangeOf(pool, configs)
  if (!range) return
  const { router, first, last } = range
  if (first > last || (first < router && router < last)) refuseField(field, { code: 'routerInPool' })
}
