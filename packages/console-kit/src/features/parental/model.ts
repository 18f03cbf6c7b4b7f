import { type Addressing, lanAddressing } from '../../model/interfaces'
import { terminalMac } from '../../model/parsers/mac'
import { parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Settings } from '../../model/resource'
import { parseTime, parseWeekdays } from '../../model/schedule'
import { isSame } from '../../model/schema'

/** A period in which one terminal has no internet. */
export interface ParentalRule {
  enabled: boolean
  mac: string
  /** `21:00`, by the router's clock. */
  startTime: string
  /** One before the start lies on the next day. */
  endTime: string
  /** 0 is Sunday. */
  weekdays: number[]
  description: string
}

const periodOf = ({ mac, startTime, endTime, weekdays }: Partial<ParentalRule>) => [mac, startTime, endTime, weekdays]

/** The parental control rules. */
export const parentalRules: Collection<ParentalRule, Addressing> = {
  kind: 'collection',
  id: 'parentalRules',
  blank: {
    enabled: true,
    mac: '',
    startTime: '21:00',
    endTime: '07:00',
    weekdays: [0, 1, 2, 3, 4, 5, 6],
    description: '',
  },
  related: lanAddressing,
  rules: (_, { others, related }) => ({
    startTime: parseTime,
    // Equal times could mean never or always.
    endTime: (input, { startTime }) => (parseTime(input) === startTime ? refuse('sameTime') : parseTime(input)),
    weekdays: parseWeekdays,
    mac(input, above) {
      const mac = terminalMac(related)(input)
      return others?.some((other) => isSame(periodOf(other), periodOf({ ...above, mac }))) ? refuse('duplicate') : mac
    },
    description: parseText,
  }),
}

/** The switch that puts all parental control rules into force. */
export const parentalSwitch: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'parentalSwitch' }

/** Whether a period runs past midnight. */
export const runsOvernight = ({ startTime, endTime }: Partial<Pick<ParentalRule, 'startTime' | 'endTime'>>): boolean =>
  !!startTime && !!endTime && endTime < startTime
