import { cleanText, integer } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Parser } from '../../model/schema'

/** A lease that never ends. A router that has it lists it in its choices for `leaseTime`. */
export const INFINITE = 'infinite'

/** The unit at the end of a lease time. */
export const LEASE_UNIT = /[mhd]$/i

const UNIT_SECONDS = { m: 60, h: 3600, d: 86_400 }

type LeaseUnit = keyof typeof UNIT_SECONDS

/** Checks the number before a unit. 60 days are 1440 hours. */
export const amountIn = (unit: LeaseUnit): Parser<number> => integer(1, unit === 'd' ? 60 : 1440)

/** A lease time's number and unit, as typed. Without a unit, it is in hours. */
export function splitLeaseTime(leaseTime: string): [amount: string, unit: LeaseUnit] {
  // A damaged draft may hold a number.
  const text = `${leaseTime}`.toLowerCase()
  return [text.replace(LEASE_UNIT, ''), (LEASE_UNIT.exec(text)?.[0] ?? 'h') as LeaseUnit]
}

/** A lease time in seconds, or `NaN` if it is none. */
export function leaseToSeconds(leaseTime: string): number {
  const [amount, unit] = splitLeaseTime(leaseTime)
  return Number(cleanText(amount) || NaN) * UNIT_SECONDS[unit]
}

/** The one form used for comparing: the largest unit that is whole, with days only from three on. */
export function secondsToLease(seconds: number): string {
  const days = seconds / UNIT_SECONDS.d
  if (days > 2 && Number.isInteger(days)) return `${days}d`
  return seconds % 3600 ? `${seconds / 60}m` : `${seconds / 3600}h`
}

/** From 1 to 1440 hours (`12h`) or minutes (`30m`), or up to 60 days (`7d`). */
export const parseLeaseTime: Parser<string> = (input) => {
  const [amount, unit] = splitLeaseTime(cleanText(input))
  return secondsToLease(amountIn(unit)(amount) * UNIT_SECONDS[unit])
}

/** A lease time, or `infinite`. */
export const parseLeaseTimeOrInfinite: Parser<string> = (input) =>
  cleanText(input).toLowerCase() === INFINITE ? INFINITE : parseLeaseTime(input)

/** Whether a terminal can go by this name: one label of letters, digits and inner hyphens. */
export const isTerminalName = (name: string): boolean => /^(?!-|\d+$)[a-z\d-]{1,63}(?<!-)$/i.test(name)

/** dnsmasq takes these names for an order or a lease time. */
export const isKeyword = (name: string): boolean => /^(ignore|infinite|\d+[smhdwSMHDW])$/.test(name)

/** A terminal's host name, in the case that it was typed in. */
export const parseTerminalName: Parser<string> = (input) => {
  const name = cleanText(input) || refuse('required')
  return isTerminalName(name) ? name : refuse('terminalName')
}
