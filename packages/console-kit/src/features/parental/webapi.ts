import type { Bindings } from '../../backends/webapi/binding'
import { choice, codec, flag, list, mac, text } from '../../backends/webapi/codecs'
import { collection, settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { ParentalRule } from './model'

// Firewalls often keep seconds with a time, and days by name.
const time = (name: string) => codec(name, (value) => value.replace(/^\d:/, '0$&').slice(0, 5), String)
const DAYS = { 0: '0|7|sun', 1: '1|mon', 2: '2|tue', 3: '3|wed', 4: '4|thu', 5: '5|fri', 6: '6|sat' }

export const bindings: Bindings = {
  parentalRules: collection<ParentalRule>({
    read: get('get_parents_ctrl_rule'),
    write: post('set_parents_ctrl_rule', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      mac: mac('src_mac'),
      startTime: time('start_time'),
      endTime: time('stop_time'),
      weekdays: list(choice<number>('weekdays', DAYS), ','),
      description: text('description'),
    },
  }),

  parentalSwitch: settings<{ enabled: boolean }>({
    read: get('get_parents_ctrl_status'),
    write: post('set_parents_ctrl_status', 'assumed'),
    fields: { enabled: flag('parents_ctrl_enabled') },
  }),
}
