import { ipToNumber } from '../../../model/parsers/ip'
import { addressWithMask, type Fields, readFields, refuseField, setServers } from '../fields'
import { type Configs, isOn, itemsOf, named, ofType, type Section, setOption, textOf } from '../uci'

export const lanFields: Fields<Record<'address' | 'netmask', string>> = addressWithMask('ipaddr', '')

/** Replaces the first DNS servers. The provider's are used only while there are none. */
export function setDnsServers(section: Section, servers: readonly (string | undefined)[]): void {
  const hadOwn = itemsOf(section, 'dns').length > 0
  setServers(section, 'dns', servers, 'primaryDns')
  const hasOwn = itemsOf(section, 'dns').length > 0
  if (hadOwn !== hasOwn) setOption(section, 'peerdns', hasOwn ? '0' : '')
}

export const poolOf = ({ dhcp }: Configs, network: string): Section | undefined =>
  ofType(dhcp, 'dhcp').find((pool) => textOf(pool, 'interface') === network)

const DEFAULT_START = 100
const DEFAULT_LIMIT = 150

/** The LAN, with its network's address and the ends of its pool as numbers. */
export interface PoolRange {
  address: string
  netmask: string
  network: number
  first: number
  last: number
}

/** `start` counts from the network's address. */
export function poolRangeOf(pool: Section, configs: Configs): PoolRange | undefined {
  const lan = named(configs.network, 'lan')
  const { address, netmask } = lan ? readFields(lanFields, lan) : {}
  if (!address || !netmask) return undefined
  const network = (ipToNumber(address) & ipToNumber(netmask)) >>> 0
  const first = network + Number(textOf(pool, 'start') || DEFAULT_START)
  return { address, netmask, network, first, last: first + Number(textOf(pool, 'limit') || DEFAULT_LIMIT) - 1 }
}

/** On OpenWrt 24.10, dnsmasq does not start with such a pool, and a rollback would not notice. */
export function refuseRouterInPool(configs: Configs, field: string): void {
  const pool = poolOf(configs, 'lan')
  const range = pool && !isOn(pool, 'ignore') && poolRangeOf(pool, configs)
  if (range && range.first <= ipToNumber(range.address) && ipToNumber(range.address) <= range.last)
    refuseField(field, { code: 'routerInPool' })
}
