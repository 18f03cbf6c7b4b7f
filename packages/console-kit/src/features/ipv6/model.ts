import { parseIpv6, parseIpv6WithPrefix } from '../../model/parsers/ipv6'
import { oneOf, optional } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'

/** How the router and its terminals get IPv6 addresses. */
export interface Ipv6Network {
  enabled: boolean
  wanMode: 'dhcpv6' | 'static' | 'relay' | (string & {})
  /** With its prefix length. */
  address: string
  gateway: string
  /** Empty means the provider's. */
  dns: string
  lanMode: 'slaac' | 'dhcpv6' | 'relay' | (string & {})
}

function parseGateway(input: unknown, { address }: Partial<Ipv6Network>): string {
  const gateway = parseIpv6(input)
  return address?.startsWith(`${gateway}/`) ? refuse('routerAddress') : gateway
}

/** IPv6 on the WAN and the LAN. */
export const ipv6Network: Settings<Ipv6Network> = {
  kind: 'settings',
  id: 'ipv6Network',
  rules: ({ enabled, wanMode }, { choices }) => ({
    wanMode: enabled !== false && oneOf((choices?.wanMode as string[] | undefined) ?? ['dhcpv6', 'static', 'relay']),
    address: enabled !== false && wanMode === 'static' && parseIpv6WithPrefix,
    gateway: enabled !== false && wanMode === 'static' && parseGateway,
    dns: enabled !== false && optional(parseIpv6),
    lanMode: enabled !== false && oneOf((choices?.lanMode as string[] | undefined) ?? ['slaac', 'dhcpv6', 'relay']),
  }),
}
