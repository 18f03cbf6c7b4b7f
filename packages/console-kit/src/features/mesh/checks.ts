import { type Check, defineCheck } from '../../model/check'
import { turnsOff } from '../../model/checks/switches'
import { meshSwitch } from './model'

export const checks: Check[] = [
  defineCheck(meshSwitch, { judge: (settings, situation) => [turnsOff('meshOff', settings, situation)] }),
]
