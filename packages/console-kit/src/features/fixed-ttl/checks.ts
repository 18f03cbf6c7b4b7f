import { type Check, defineCheck } from '../../model/check'
import { natAcceleration } from '../qos/model'
import { fixedTtl } from '../ttl/model'

export const checks: Check[] = [
  defineCheck(fixedTtl, {
    dependsOn: [natAcceleration],
    // After its first packets, an accelerated flow passes no rule.
    judge: ({ enabled }, { now }) => [enabled && now(natAcceleration)?.enabled && { code: 'ttlBypassed' }],
  }),
]
