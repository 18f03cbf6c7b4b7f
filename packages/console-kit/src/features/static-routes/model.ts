import { type Addressing, lanAddressing } from '../../model/interfaces'
import {
  ipToNumber,
  maskOf,
  networksOverlap,
  numberToIp,
  parseHostAddress,
  parseIpOrCidr,
  parseIpv4,
  parseNetmask,
  prefixLengthOf,
} from '../../model/parsers/ip'
import { outsideSubnet, splitCidr, subnetWith } from '../../model/parsers/subnet'
import { cleanText, integer, oneOf, optional, parseRequiredText } from '../../model/parsers/text'
import { InputError, refuse } from '../../model/problem'
import type { Collection } from '../../model/resource'
import type { Choices } from '../../model/schema'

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

const USUAL_MASK = '255.255.255.0'

/** The mask that a target such as `10.8.0.0/24` brings along. */
export function maskInTarget(target: unknown): string | undefined {
  const prefix = /\/([12]?\d|3[0-2])$/.exec(cleanText(target))?.[1]
  return prefix && maskOf(Number(prefix))
}

function parseTarget(input: unknown, { netmask }: Partial<StaticRoute>): string {
  const [target = ''] = parseIpOrCidr(input).split('/')
  if (netmask && netmask !== (maskInTarget(input) ?? netmask)) refuse('otherMask')
  // Routers store a route with host bits, and then silently fail to install it.
  const network = netmask ? numberToIp(ipToNumber(target) & ipToNumber(netmask)) : target
  return network === target ? target : refuse('hostBits', { network })
}

/** Routers call their interfaces `lan`, `LAN` or `br-lan`. */
export const isOver = (side: 'lan' | 'wan', route: Partial<StaticRoute>): boolean =>
  route.interface?.toLowerCase().replace('br-', '') === side

/** Whether a route takes addresses of the LAN to another interface. The LAN's own route beats a wider one. */
export const divertsLan = (route: Partial<StaticRoute>, lan?: Addressing): boolean =>
  !isOver('lan', route) &&
  networksOverlap({ address: route.target, netmask: route.netmask }, lan) &&
  ipToNumber(route.netmask ?? '') >= ipToNumber(lan?.netmask ?? '')

/** Where a router lists an interface's subnets among its choices, in CIDR form. A gateway must then lie in one. */
export const subnetsKey = (name?: string): string => `subnets:${name}`

function subnetsFor(route: Partial<StaticRoute>, choices?: Choices, lan?: Addressing): string[] {
  const subnets = choices?.[subnetsKey(route.interface)]?.map(String) ?? []
  // The LAN may be about to move.
  if (subnets.length && isOver('lan', route) && lan?.netmask)
    subnets[0] = `${lan.address}/${prefixLengthOf(lan.netmask)}`
  return subnets
}

/** Routers take 0.0.0.0 for no gateway. */
function parseGateway(input: unknown, subnets: readonly string[], lan?: Addressing): string {
  const gateway = parseIpv4(input)
  if (gateway === lan?.address) refuse('routerAddress')
  if (gateway === '0.0.0.0') return gateway
  parseHostAddress(gateway)
  const [first] = subnets.map(splitCidr)
  if (first && !subnetWith(gateway, subnets)) throw new InputError(outsideSubnet(first.address, first.netmask))
  return gateway
}

/** Two routes to one target must differ in their metric, and in their way. */
const repeats = (a: Partial<StaticRoute>, b: Partial<StaticRoute>): boolean =>
  a.target === b.target &&
  a.netmask === b.netmask &&
  (a.metric === b.metric || (a.interface === b.interface && a.gateway === b.gateway))

/** The static IPv4 routes. */
export const staticRoutes: Collection<StaticRoute, Addressing> = {
  kind: 'collection',
  id: 'staticRoutes',
  blank: { interface: '', target: '', netmask: USUAL_MASK, gateway: '', metric: 1 },
  related: lanAddressing,
  rules: ({ target, interface: over }, { choices, others, related }) => ({
    interface(input) {
      const name = parseRequiredText(input)
      return `${oneOf(choices?.interface ?? [name])(name)}`
    },
    netmask: (input) => (input === USUAL_MASK && maskInTarget(target)) || parseNetmask(input),
    gateway: optional((input) => parseGateway(input, subnetsFor({ interface: over }, choices, related), related)),
    metric: integer(1, 9999),
    target(input, above) {
      const route = { ...above, target: parseTarget(input, above) }
      if (others?.some((other) => repeats(route, other))) refuse('duplicate')
      return divertsLan(route, related) ? refuse('divertsLan') : route.target
    },
  }),
}
