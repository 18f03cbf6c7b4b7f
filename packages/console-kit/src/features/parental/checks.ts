import { MAY_SUSPEND_RULES } from '../../host/abilities'
import { type Check, defineCheck } from '../../model/check'
import { underSwitch } from '../../model/checks/switches'
import { parentalRules, parentalSwitch } from './model'

export const checks: Check[] = MAY_SUSPEND_RULES
  ? [
      defineCheck(parentalRules, {
        dependsOn: [parentalSwitch],
        judge: (rule, situation) => [underSwitch(rule, parentalSwitch, situation)],
      }),
    ]
  : []
