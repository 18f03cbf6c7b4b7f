import { MAY_SWITCH_FIREWALL } from '../../host/abilities'
import { type Check, defineCheck } from '../../model/check'
import { turnsOff } from '../../model/checks/switches'
import { firewall } from './model'

export const checks: Check[] = MAY_SWITCH_FIREWALL
  ? [defineCheck(firewall, { judge: (settings, situation) => [turnsOff('firewallOff', settings, situation)] })]
  : []
