import type { ConfigResource } from '../../config/description'
import { flag, integer, text, textOrInteger } from '../../config/field-types'
import { usagePlan } from './model'

/** The data plan, for the `resources` of a config. A correction belongs to one router and period, so it stays out. */
export const usageInConfig: readonly ConfigResource[] = [
  { resource: usagePlan, fields: { uplink: text, startDay: integer, allowanceGigabytes: textOrInteger, cutOff: flag } },
]
