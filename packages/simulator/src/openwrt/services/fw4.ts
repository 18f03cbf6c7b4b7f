import { localTime } from '../../local-time'
import { hostsOf, isInside } from '../lan'
import type { Machine } from '../machine'
import { isFalse, optionOf, type Section, wordsOf } from '../uci-file'

export type Family = 'ipv4' | 'ipv6'

const enabledIn = (machine: Machine, type: string): Section[] =>
  machine.running('firewall', type).filter((section) => !isFalse(section, 'enabled'))

const zoneNameOf = (machine: Machine, network?: string): string =>
  optionOf(
    machine.running('firewall', 'zone').find((zone) => wordsOf(zone, 'network').includes(`${network}`)),
    'name',
  )

export const homeZoneOf = (machine: Machine): string => zoneNameOf(machine, machine.home?.name) || 'lan'

const outerZoneOf = (machine: Machine): string =>
  optionOf(
    machine.running('firewall', 'zone').find((zone) => zone.options.masq),
    'name',
  )

export function hasPort(range: string, port: number): boolean {
  const [first = 0, last = first] = range.split(/[-:]/).map(Number)
  return first <= port && port <= last
}

/** Whether a section lacks an option, or one of its items passes. */
export const anyOr = (section: Section, option: string, test: (item: string) => boolean): boolean =>
  !section.options[option] || wordsOf(section, option).some(test)

/** The redirect that takes a port in a zone. Without `src_dip`, it does so for every destination. */
export const redirectAt = (machine: Machine, zone: string, port: number): Section | undefined =>
  enabledIn(machine, 'redirect').find(
    (redirect) => redirect.options.src === zone && anyOr(redirect, 'src_dport', (range) => hasPort(range, port)),
  )

/** Where a connection from the internet arrives. The kernel keeps a port that is in the target range, or takes its first. */
export function forwardedTo(machine: Machine, port: number): string | undefined {
  const redirect = redirectAt(machine, outerZoneOf(machine), port)
  const range = optionOf(redirect, 'dest_port')
  const arrivesAt = !range || hasPort(range, port) ? port : Number.parseInt(range, 10)
  return redirect && `${optionOf(redirect, 'dest_ip')}:${arrivesAt}`
}

export const answersPing = (machine: Machine, family: Family): boolean =>
  enabledIn(machine, 'rule').some(
    (rule) =>
      optionOf(rule, 'src') === outerZoneOf(machine) &&
      !rule.options.dest &&
      optionOf(rule, 'proto') === 'icmp' &&
      anyOr(rule, 'family', (other) => other === family) &&
      anyOr(rule, 'icmp_type', (type) => type === 'echo-request'),
  )

/** Whether a terminal reaches a TCP port on the internet. A rule with an IPv4 address matches IPv4 alone. */
export function letsOut(machine: Machine, mac: string, family: Family, port: number): boolean {
  const address = `${hostsOf(machine).find((host) => host.mac === mac)?.address}`
  const rule = enabledIn(machine, 'rule').find(
    (other) =>
      ['*', homeZoneOf(machine)].includes(optionOf(other, 'src')) &&
      other.options.dest &&
      !other.options.start_time &&
      !other.options.dest_ip &&
      anyOr(other, 'family', (item) => item === family) &&
      anyOr(other, 'src_mac', (item) => item.toLowerCase() === mac) &&
      anyOr(other, 'src_ip', (network) => family === 'ipv4' && isInside(address, network)) &&
      anyOr(other, 'dest_port', (range) => hasPort(range, port)),
  )
  return !rule || optionOf(rule, 'target') === 'ACCEPT'
}

/** Whether nftables takes the rule set. 1.1.3 refuses all of it over a period that crosses midnight in UTC. */
export function ruleSetLoads(machine: Machine): boolean {
  if (machine.nftables !== '1.1.3') return true
  const day = machine.now - (machine.now % 86_400_000)
  const utcMidnight = localTime(optionOf(machine.running('system', 'system')[0], 'timezone'))(day).slice(11)
  return !enabledIn(machine, 'rule').some(
    (rule) =>
      rule.options.start_time &&
      optionOf(rule, 'start_time') < utcMidnight &&
      utcMidnight < optionOf(rule, 'stop_time'),
  )
}

/** What fw4 says of the rules that it passes over. */
export const warningsOf = (machine: Machine): string =>
  enabledIn(machine, 'rule')
    .filter((rule) => !anyOr(rule, 'dest_port', (range) => /^\d+([-:]\d+)?$/.test(range)))
    .map(({ name }) => `[!] Section ${name} skipped due to invalid options\n`)
    .join('')
