import type { Bindings } from '../../backends/webapi/binding'
import { codec, flag, itemsOf } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post, type WireFields } from '../../backends/webapi/operation'
import type { TimedRestart } from './model'

const table = settings<TimedRestart>({
  read: get('getAutoreboot'),
  write: post('setAutoreboot', 'assumed'),
  fields: {
    enabled: flag('enabled'),
    time: codec(
      'hour',
      (hour, _, { minute }) => hour && [hour, minute].map((part) => `${part ?? ''}`.padStart(2, '0')).join(':'),
      String,
    ),
    // As in cron, "*" is every day and 7 is Sunday too.
    weekdays: codec(
      'weekdays',
      (days, raw) =>
        [0, 1, 2, 3, 4, 5, 6].filter(
          (day) => days === '*' || itemsOf(days || raw).some((item) => Number(item) % 7 === day),
        ),
      String,
    ),
  },
})

/** A codec writes one wire field, so a changed time arrives here whole, in `hour`. */
function splitTime(fields?: WireFields): WireFields | undefined {
  const [hour, minute] = `${fields?.hour}`.split(':').map((part) => `${Number(part)}`)
  return minute ? { ...fields, hour, minute } : fields
}

export const bindings: Bindings = {
  timedRestart: {
    ...table,
    connect: (call) => table.connect((context, operation, fields) => call(context, operation, splitTime(fields))),
  },
}
