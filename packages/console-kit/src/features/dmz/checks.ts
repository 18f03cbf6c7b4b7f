import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { lanAddressing } from '../../model/interfaces'
import { dmz } from './model'

export const checks: Check[] = [
  defineCheck(dmz, {
    dependsOn: [lanAddressing],
    judge: (host, situation) => [host.enabled && followLan(host, 'address', situation, { terminal: true })],
  }),
]
