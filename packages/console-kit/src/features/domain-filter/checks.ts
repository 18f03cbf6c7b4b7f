import { type Check, defineCheck } from '../../model/check'
import { underSwitch } from '../../model/checks/switches'
import { domainFilter } from './model'

export const checks: Check[] = [
  defineCheck(domainFilter, {
    judge: ({ domains }, situation) => [!!domains?.length && underSwitch({}, domainFilter, situation)],
  }),
]
