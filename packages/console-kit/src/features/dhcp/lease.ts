import { cleanText, integer } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Parser } from '../../model/schema'

const parseAmount = integer(1, 1440)

/** A lease time's number and unit, as typed. Without a unit, it is in hours. */
export function splitLeaseTime(leaseTime: string): [amount: string, unit: string] {
  // A damaged draft may hold a number.
  const text = `${leaseTime}`
  return [text.replace(/[hm]$/, ''), text.endsWith('m') ? 'm' : 'h']
}

/** A lease time in seconds, or `NaN` if it is none. */
export function leaseToSeconds(leaseTime: string): number {
  const [amount, unit] = splitLeaseTime(leaseTime)
  return Number(cleanText(amount) || NaN) * (unit === 'm' ? 60 : 3600)
}

/** The one form used for comparing: hours if they are whole, else minutes. */
export const secondsToLease = (seconds: number): string => (seconds % 3600 ? `${seconds / 60}m` : `${seconds / 3600}h`)

/** From 1 to 1440 hours (`12h`) or minutes (`30m`). */
export const parseLeaseTime: Parser<string> = Object.assign(
  (input: unknown) => {
    const [amount, unit] = splitLeaseTime(cleanText(input))
    return secondsToLease(leaseToSeconds(parseAmount(amount) + unit))
  },
  { ...parseAmount },
)

/** Whether a terminal can go by this name: one label of letters, digits and inner hyphens. */
export const isTerminalName = (name: string): boolean => /^(?!-|\d+$)[a-z\d-]{1,63}(?<!-)$/i.test(name)

/** A terminal's host name, in the case that it was typed in. */
export const parseTerminalName: Parser<string> = (input) => {
  const name = cleanText(input) || refuse('required')
  return isTerminalName(name) ? name : refuse('terminalName')
}
