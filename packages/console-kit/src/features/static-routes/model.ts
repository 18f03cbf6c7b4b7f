import { ipToNumber, numberToIp, parseIpv4, parseNetmask } from '../../model/parsers/ip'
import { integer, oneOf, optional, parseRequiredText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection } from '../../model/resource'

/** A fixed way to a host or a network. */
export interface StaticRoute {
  /** One of the router's own names. */
  interface: string
  target: string
  netmask: string
  /** Empty if the target is on the interface's own link. */
  gateway: string
  /** Of two routes to one target, the lower number wins. */
  metric: number | null
}

function parseTarget(input: unknown, { netmask }: Partial<StaticRoute>): string {
  const target = parseIpv4(input)
  // Routers store a route with host bits, and then silently fail to install it.
  const network = netmask ? numberToIp(ipToNumber(target) & ipToNumber(netmask)) : target
  return network === target ? target : refuse('hostBits', { network })
}

/** The static IPv4 routes. */
export const staticRoutes: Collection<StaticRoute> = {
  kind: 'collection',
  id: 'staticRoutes',
  blank: { interface: '', target: '', netmask: '255.255.255.0', gateway: '', metric: 1 },
  rules: (_, { choices }) => ({
    interface(input) {
      const name = parseRequiredText(input)
      return `${oneOf(choices?.interface ?? [name])(name)}`
    },
    netmask: parseNetmask,
    target: parseTarget,
    gateway: optional(parseIpv4),
    metric: integer(1, 9999),
  }),
}
