import { addressWithMask, type Fields, setServers } from '../fields'
import { type Configs, itemsOf, ofType, type Section, setOption, textOf } from '../uci'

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
