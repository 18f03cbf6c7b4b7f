import { joinTerminals } from '../../model/join-terminals'
import type { DhcpLease } from '../../model/neighbours'
import type { Row } from '../../model/resource'
import type { StaticLease } from '../dhcp/model'
import type { ParentalRule } from '../parental/model'
import { secondsLeftOf } from '../parental/period'
import type { PortForward } from '../port-forwards/model'
import { rangesOverlap } from '../qos/ip-range'
import type { QosRule } from '../qos/model'
import type { Terminal } from '../terminals/model'
import type { ByMac, DeviceName } from './model'

/** What the router holds about its terminals. What it lacks is left out. */
export interface Household {
  terminals?: Terminal[]
  leases?: DhcpLease[]
  leaseSeconds?: number
  names?: Row<DeviceName>[]
  blacklist?: string[]
  pauses?: ByMac
  seen?: ByMac
  usedBytes?: ByMac
  reservations?: Row<StaticLease>[]
  bedtimes?: Row<ParentalRule>[]
  bedtimesAreOff?: boolean
  limits?: Row<QosRule>[]
  limitsAreOff?: boolean
  forwards?: Row<PortForward>[]
  /** The router's clock, with its zone's offset added. */
  localSeconds: number
}

/** One terminal, with the rules that concern it. */
export interface HomeDevice {
  mac: string
  /** The owner's name for it, its host name, or its MAC. */
  label: string
  hostName?: string
  /** The reserved address, or else the one that it has. */
  address?: string
  isOnline: boolean
  seenSecondsAgo?: number
  isPaused: boolean
  /** How long pauses and bedtimes keep it off from now on. It is `Infinity` for a pause without an end. */
  offlineSeconds: number
  name?: Row<DeviceName>
  reservation?: Row<StaticLease>
  bedtimes: Row<ParentalRule>[]
  limit?: Row<QosRule>
  forwards: Row<PortForward>[]
}

const DAY_SECONDS = 86_400
const ONLINE_WITHIN_SECONDS = 300

/** Phones make up such addresses, and mark them with this bit. */
export const isPrivateMac = (mac: string): boolean => /^.[26AE]/.test(mac)

/** A pause may run into a bedtime, and one bedtime into the next. */
function offlineSecondsOf(pausedSeconds: number, bedtimes: Partial<ParentalRule>[], localSeconds: number): number {
  if (pausedSeconds > 7 * DAY_SECONDS) return Infinity
  const further = Math.max(0, ...bedtimes.map((bedtime) => secondsLeftOf(bedtime, localSeconds + pausedSeconds)))
  return further ? offlineSecondsOf(pausedSeconds + further, bedtimes, localSeconds) : pausedSeconds
}

function describe(terminal: Terminal, household: Household): HomeDevice {
  const { mac } = terminal
  const { leaseSeconds = NaN, bedtimesAreOff, localSeconds } = household
  const isOwn = (row: { mac?: string }) => row.mac === mac
  const lease = household.leases?.find(isOwn)
  const name = household.names?.find(isOwn)
  const reservation = household.reservations?.find((row) => isOwn(row) || row.facts?.macs?.includes(mac))
  const hostName = reservation?.name || lease?.name
  const address = reservation?.address || terminal.address
  const bedtimes = household.bedtimes?.filter((rule) => isOwn(rule) && !rule.readOnly) ?? []
  const inForce = bedtimes.filter(({ enabled }) => enabled !== false && !bedtimesAreOff)
  const isPaused = !!(terminal.blocked || household.blacklist?.includes(mac))
  const seen = household.seen?.[mac]
  // A terminal was there when it last renewed its lease.
  const renewed = leaseSeconds - (lease?.remainingSeconds ?? NaN)
  return {
    mac,
    label: name?.name || terminal.name || hostName || mac,
    hostName,
    address,
    isOnline: !!terminal.signal || (seen === undefined ? !!terminal.network : seen < ONLINE_WITHIN_SECONDS),
    seenSecondsAgo: seen ?? (renewed >= 0 ? renewed : undefined),
    isPaused,
    offlineSeconds: offlineSecondsOf(isPaused ? (household.pauses?.[mac] ?? Infinity) : 0, inForce, localSeconds),
    name,
    reservation,
    bedtimes,
    limit: household.limits?.find(({ target }) => address && target && rangesOverlap(target, address)),
    forwards: household.forwards?.filter((rule) => rule.enabled && address && rule.internalAddress === address) ?? [],
  }
}

/** Every terminal that is there, or that a name or a rule remembers. Those with a name come first, in its order. */
export function devicesOf(household: Household): HomeDevice[] {
  const { terminals, names = [], reservations = [], bedtimes = [], blacklist = [] } = household
  const remembered = [...[...names, ...reservations, ...bedtimes].map(({ mac }) => mac), ...blacklist]
  const isNameless = ({ label, mac }: HomeDevice) => Number(label === mac)
  return joinTerminals<Partial<Terminal>>(
    remembered.map((mac) => ({ mac })),
    terminals,
  )
    .map((terminal) => describe(terminal, household))
    .sort((a, b) => isNameless(a) - isNameless(b) || a.label.localeCompare(b.label))
}
