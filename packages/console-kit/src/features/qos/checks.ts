import { MAY_LIMIT_SPEED } from '../../host/abilities'
import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { underSwitch } from '../../model/checks/switches'
import { lanAddressing } from '../../model/interfaces'
import { natAcceleration, qosRules, qosSwitch } from './model'

export const checks: Check[] = MAY_LIMIT_SPEED
  ? [
      defineCheck(qosRules, {
        dependsOn: [lanAddressing, qosSwitch, natAcceleration],
        judge: (rule, situation) => [
          followLan(rule, 'target', situation),
          underSwitch(rule, qosSwitch, situation, !situation.now(natAcceleration)?.enabled),
        ],
      }),
    ]
  : []
