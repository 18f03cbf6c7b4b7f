import { MAY_LIMIT_SPEED } from '../../host/abilities'
import { hasOwnCode, hasResource, hasTab } from '../../host/image-contents'
import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { underSwitch } from '../../model/checks/switches'
import { lanAddressing } from '../../model/interfaces'
import { natAcceleration, qosRules, qosSwitch } from './model'

/** Only the list itself and a change of the LAN show what this finds. */
const IS_SHOWN = hasTab('/network/qos') || hasResource('lanNetwork') || hasOwnCode()

export const checks: Check[] =
  MAY_LIMIT_SPEED && IS_SHOWN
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
