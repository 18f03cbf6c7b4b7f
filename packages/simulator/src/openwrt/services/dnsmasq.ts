import { addressOf, toAddress, toNumber } from '../lan'
import type { Machine } from '../machine'
import { isTrue, optionOf, type Section, wordsOf } from '../uci-file'
import { releaseYearOf } from './release'

/** The addresses that a pool hands out. */
export interface ServedRange {
  readonly network: string
  readonly first: string
  readonly last: string
  /** The start script writes a line for it that dnsmasq refuses. */
  readonly isBroken: boolean
}

function isServed(machine: Machine, pool: Section): boolean {
  const mode = optionOf(pool, 'dhcpv4') || (releaseYearOf(machine) > 25 ? 'disabled' : 'server')
  return !isTrue(pool, 'ignore') && mode !== 'disabled'
}

/** What the start script and `ipcalc.sh` make of `start` and `limit`. */
function rangeOf(machine: Machine, pool: Section): ServedRange[] {
  const section = machine.running('network', 'interface').find(({ name }) => name === optionOf(pool, 'interface'))
  if (!section || optionOf(section, 'proto') !== 'static' || !isServed(machine, pool)) return []
  const { address, mask } = addressOf(section)
  const router = toNumber(address)
  const size = 2 ** (32 - mask)
  const base = router - (router % size)
  let first = base + Math.max(1, toNumber(optionOf(pool, 'start') || '100') % size)
  if (first === router) first++
  let last = Math.min(first + Number(optionOf(pool, 'limit') || 150) - 1, base + size - 2)
  if (last === router) last--
  const year = releaseYearOf(machine)
  if (first > last && year >= 25) return []
  const isBroken = first > last || (year === 24 && first < router && router < last)
  return [{ network: section.name, first: toAddress(first), last: toAddress(last), isBroken }]
}

const rangesOf = (machine: Machine): ServedRange[] =>
  machine.running('dhcp', 'dhcp').flatMap((pool) => rangeOf(machine, pool))

export const dnsmasqRuns = (machine: Machine): boolean =>
  machine.running('dhcp', 'dnsmasq').length > 0 && !rangesOf(machine).some(({ isBroken }) => isBroken)

export const servedRangesOf = (machine: Machine): ServedRange[] => (dnsmasqRuns(machine) ? rangesOf(machine) : [])

/** The file that the start script writes for dnsmasq, as far as it concerns the pools. */
export function generatedFileOf(machine: Machine, path: string): string | undefined {
  if (!machine.running('dhcp', 'dnsmasq').some(({ name }) => path === `/var/etc/dnsmasq.conf.${name}`)) return undefined
  const lines = rangesOf(machine).map(({ network, first, last }) => `dhcp-range=set:${network},${first},${last},12h\n`)
  return `dhcp-authoritative\n${lines.join('')}`
}

/** What a reserved terminal gets. dnsmasq tells the fields of a reservation apart by their looks alone. */
export function reservedLeaseOf(machine: Machine, mac: string): { address: string; name?: string } | undefined {
  const host = machine.running('dhcp', 'host').find((other) => wordsOf(other, 'mac').includes(mac))
  const name = optionOf(host, 'name')
  if (!host || name === 'ignore') return undefined
  const isLeaseTime = /^(infinite|\d+[smhdwSMHDW]?)$/.test(name)
  return { address: optionOf(host, 'ip'), name: isLeaseTime ? undefined : name }
}
