import { slot } from '../../router'
import { anyText, bit, macAddress } from '../checks'
import { type Check, GET, type Operations, POST, saving, savingRow } from '../operation'

type Rule = Record<'name' | 'enabled' | 'src_mac' | 'start_time' | 'stop_time' | 'weekdays' | 'description', string>

const rules = slot('parentalRules', (): Rule[] => [])
const status = slot('parentalStatus', () => ({ parents_ctrl_enabled: '1' }))

const timeOfDay: Check = (value) => /^([01]\d|2[0-3]):[0-5]\d$/.test(value)

export const parentalOperations: Operations = {
  get_parents_ctrl_status: GET((router) => router.stored(status)),
  set_parents_ctrl_status: POST(saving(status, { parents_ctrl_enabled: bit })),
  get_parents_ctrl_rule: GET((router) => ({ data: router.stored(rules) })),
  set_parents_ctrl_rule: POST(
    savingRow(rules, {
      enabled: bit,
      src_mac: macAddress,
      start_time: timeOfDay,
      stop_time: timeOfDay,
      weekdays: (days) => /^[0-6](,[0-6])*$/.test(days),
      description: anyText,
    }),
  ),
}
