import type { Machine } from './machine'
import { dnsmasqRuns, reservedLeaseOf, servedRangesOf } from './services/dnsmasq'
import { answersPing, forwardedTo, letsOut, ruleSetLoads } from './services/fw4'
import { installedRoutesOf, linksOf } from './services/netifd'
import { releaseYearOf } from './services/release'
import { optionOf } from './uci-file'

/** What the router's services make of its files, as its terminals and the internet would find it. */
export interface Effects {
  dnsmasqRuns(): boolean
  firewallLoads(): boolean
  /** The first and last address that DHCP hands out in the home. */
  pool(): string[]
  /** What the terminal of a reservation gets. */
  reservedLease(mac: string): { address: string; name?: string } | undefined
  /** The DNS servers that the router asks. */
  resolvers(): string[]
  /** The uplink's IPv6 addresses. */
  uplinkIpv6(): string[]
  /** The targets of the static routes that are in the kernel. */
  routes(): string[]
  /** The address and port at which a connection from the internet arrives. */
  forwardedTo(port: number): string | undefined
  answersPing(family: 'ipv4' | 'ipv6'): boolean
  /** Whether a terminal reaches a TCP port on the internet. */
  letsOut(mac: string, family: 'ipv4' | 'ipv6', port: number): boolean
  /** The time zone in which the firewall counts the hours of its rules. */
  zoneInFirewall(): string
  /** The time zone that LuCI shows. */
  zoneInLuci(): string
}

function zoneInLuci(machine: Machine): string {
  const name = optionOf(machine.running('system', 'system')[0], 'zonename')
  const foreignSeparator = releaseYearOf(machine) < 25 ? '_' : ' '
  return !name || name.includes(foreignSeparator) ? 'UTC' : name
}

export const effectsOf = (machine: Machine): Effects => ({
  dnsmasqRuns: () => dnsmasqRuns(machine),
  firewallLoads: () => ruleSetLoads(machine),
  pool: () =>
    servedRangesOf(machine).flatMap(({ network, first, last }) =>
      network === machine.home?.name ? [first, last] : [],
    ),
  reservedLease: (mac) => reservedLeaseOf(machine, mac),
  resolvers: () => linksOf(machine).flatMap((link) => link['dns-server'] ?? []),
  uplinkIpv6: () =>
    linksOf(machine)
      .flatMap((link) => link['ipv6-address'] ?? [])
      .map(({ address }) => address),
  routes: () => installedRoutesOf(machine),
  forwardedTo: (port) => forwardedTo(machine, port),
  answersPing: (family) => answersPing(machine, family),
  letsOut: (mac, family, port) => letsOut(machine, mac, family, port),
  zoneInFirewall: () => machine.firewallTimeZone,
  zoneInLuci: () => zoneInLuci(machine),
})
