import { cleanText, integer, oneOf, optional } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Command, Reading, Settings } from '../../model/resource'
import type { Parser } from '../../model/schema'
import type { FlowVolume } from '../flow/model'

/** As `formatBytes` has it. */
export const GIGABYTE = 2 ** 30

/** The billing period that is running. Its dates are the router's, as `2026-03-01`. */
export interface UsagePeriod {
  /** The name of the uplink that is counted. */
  uplink: string
  start: string
  nextStart: string
  /** What the router has counted, both ways. */
  countedBytes: number
  /** The same, with the correction. */
  usedBytes: number
  /** What will have been used by the end, at the rate of the last week. It needs one whole day. */
  forecastBytes?: number
  allowanceBytes?: number
  isCutOff: boolean
}

/** What has passed through the metered uplink, oldest first. A router gives the parts that it has. */
export interface UsageCounts {
  hours?: FlowVolume[]
  days?: FlowVolume[]
  /** Each is named by its first day. */
  periods?: FlowVolume[]
  period?: UsagePeriod
  /** `ethernet`, `cellular` or `repeater`, by the uplink's name. */
  uplinkKinds?: Record<string, string>
}

/** Data use by hour, day and billing period. */
export const usageCounts: Reading<UsageCounts> = { kind: 'reading', id: 'usageCounts', pollMs: 60_000 }

/** Has a webapi router bring `usageCounts` up to date. */
export const recountUsage: Command = { kind: 'command', id: 'recountUsage', harmless: true }

// Three decimals are refused, as "1,000" means a thousand to some and one to others.
const parseGigabytes: Parser<string> = (input) => {
  const text = cleanText(input).replace(',', '.')
  return /^\d{1,6}(\.\d\d?)?$/.test(text) ? `${Number(text)}` : refuse('gigabytes')
}

const parseAllowance: Parser<string> = (input) =>
  Number(parseGigabytes(input)) ? parseGigabytes(input) : refuse('gigabytes')

/** What the provider sells. */
export interface UsagePlan {
  /** The name of the uplink that is counted. */
  uplink: string
  /** From 1 to 31. A shorter month starts its period on its last day. */
  startDay: number | null
  /** Such as `20` or `0.5`. Empty is unlimited. */
  allowanceGigabytes: string
  /** The router blocks the uplink from when the allowance is used up until the next period. */
  cutOff: boolean
}

/** The data plan. */
export const usagePlan: Settings<UsagePlan> = {
  kind: 'settings',
  id: 'usagePlan',
  rules: ({ cutOff }, { choices }) => ({
    uplink: choices?.uplink && oneOf(choices.uplink as string[]),
    startDay: integer(1, 31),
    allowanceGigabytes: cutOff ? parseAllowance : optional(parseAllowance),
  }),
}

/** The provider's own count, from which the router counts on. It is empty again in the next period. */
export const usageCorrection: Settings<{ usedGigabytes: string }> = {
  kind: 'settings',
  id: 'usageCorrection',
  rules: () => ({ usedGigabytes: optional(parseGigabytes) }),
}
