import { type Addressing, lanAddressing } from '../../model/interfaces'
import type { DhcpLease } from '../../model/neighbours'
import { ipToNumber, isSameSubnet, parseHostAddress, parseIpv4 } from '../../model/parsers/ip'
import { terminalMac } from '../../model/parsers/mac'
import { outsideSubnet, subnetWith } from '../../model/parsers/subnet'
import { integer, parseText } from '../../model/parsers/text'
import { InputError, refuse } from '../../model/problem'
import type { Collection, Reading, Settings } from '../../model/resource'
import {
  INFINITE,
  isKeyword,
  isTerminalName,
  leaseToSeconds,
  parseLeaseTime,
  parseLeaseTimeOrInfinite,
  parseTerminalName,
} from './lease'

/** How a router hands out addresses. */
export interface DhcpServer {
  enabled: boolean
  /** The first three octets of the pool's addresses. It follows the LAN, and cannot be changed here. */
  poolPrefix: string
  /** The last octet of the first address. */
  poolStart: number | null
  /** The last octet of the last address. */
  poolEnd: number | null
  /** The pool counts from the network's address, and must not hold the router's. It cannot be changed. */
  poolIsRelative?: boolean
  /** The first and last address, in place of the three fields above, if they differ in more than the last octet. */
  widePool?: string
  /** A number and its unit: `12h`, `30m` or `7d`. Some routers also take `infinite`. */
  leaseTime: string
  /** Passed to terminals as it is, such as `6,192.0.2.53`. */
  extraOption: string
}

/** The pool's end lies at least this far above its start. */
export const MIN_POOL_GAP = 10

/** The last octets of the router, and of the first and last host that share its first three. */
export function hostOctets({
  address = '',
  netmask = '',
}: Addressing = {}): [router: number, first: number, last: number] {
  const router = ipToNumber(address) & 255
  const mask = ipToNumber(netmask) & 255
  return [router, (router & mask) + 1, (router | (255 - mask)) - 1]
}

/** The DHCP server of the LAN. */
export const dhcpServer: Settings<DhcpServer, Addressing> = {
  kind: 'settings',
  id: 'dhcpServer',
  related: lanAddressing,
  rules({ enabled }, { choices, related }) {
    const [, first, last] = hostOctets(related)
    const parseOctet = integer(first, last)
    function parsePoolEnd(input: unknown, { poolStart }: Partial<DhcpServer>): number {
      const end = parseOctet(input)
      const gap = poolStart ? end - poolStart : Infinity
      return gap < MIN_POOL_GAP ? refuse(gap > 0 ? 'smallPool' : 'rangeOrder') : end
    }
    return {
      poolStart: enabled !== false && parseOctet,
      poolEnd: enabled !== false && Object.assign(parsePoolEnd, { ...parseOctet }),
      leaseTime:
        enabled !== false && (choices?.leaseTime?.includes(INFINITE) ? parseLeaseTimeOrInfinite : parseLeaseTime),
      extraOption: enabled !== false && parseText,
    }
  },
}

/** Whether a lease time lies outside the recommended 2 minutes to 48 hours. */
export function isUnusualLease(leaseTime: string): boolean {
  const seconds = leaseToSeconds(leaseTime)
  return leaseTime === INFINITE || seconds < 120 || seconds > 48 * 3600
}

/** An address that one terminal always gets. */
export interface StaticLease {
  name: string
  mac: string
  address: string
}

function parseLanAddress(input: unknown, lan: Addressing = {}): string {
  const { address: router, netmask } = subnetWith(parseIpv4(input), lan.otherNetworks) ?? lan
  const address = parseHostAddress(input, netmask)
  if (router && netmask && !isSameSubnet(address, router, netmask)) throw new InputError(outsideSubnet(router, netmask))
  return address === router ? refuse('routerAddress') : address
}

/** The reserved addresses. Each lies inside one of the router's networks, and no address or MAC is there twice. */
export const staticLeases: Collection<StaticLease, Addressing> = {
  kind: 'collection',
  id: 'staticLeases',
  blank: { name: '', mac: '', address: '' },
  related: lanAddressing,
  rules(_, { others, related }) {
    const unique = (key: keyof StaticLease, value: string) =>
      others?.some((other) => other[key] === value || other.facts?.macs?.includes(value)) ? refuse('duplicate') : value
    return {
      name: parseTerminalName,
      mac: (input) => unique('mac', terminalMac(related)(input)),
      address: (input) => unique('address', parseLanAddress(input, related)),
    }
  },
}

/** The current leases. */
export const dhcpLeases: Reading<DhcpLease[]> = { kind: 'reading', id: 'dhcpLeases', pollMs: 30_000 }

/** The static lease that keeps a current one. A terminal without a usable name is named after its MAC. */
export const reservationOf = ({ name = '', mac = '', address = '' }: DhcpLease): StaticLease => ({
  name: isTerminalName(name) && !isKeyword(name) ? name : `host-${mac.replaceAll(':', '').slice(6)}`,
  mac,
  address,
})
