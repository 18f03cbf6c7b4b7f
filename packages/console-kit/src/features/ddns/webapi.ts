import { type Bindings, reading } from '../../backends/webapi/binding'
import { codec, flag, numeric, switchState, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { Ddns } from './model'

export const bindings: Bindings = {
  ddns: settings<Ddns>({
    read: get('get_ddns'),
    write: post('set_ddns', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      server: text('services'),
      domain: text('domain'),
      username: text('username'),
      password: text('password'),
      intervalSeconds: numeric('poll_time'),
      maxLogLines: numeric('log_lines'),
      timeoutSeconds: numeric('timeout'),
      note: text('note'),
    },
  }),

  ddnsStatus: reading<{ updated?: boolean }>(get('get_ddns_stat', 'assumed'), {
    updated: codec('ddns_stat', (value) => (value ? switchState(value) : null)),
  }),

  ddnsLog: reading<{ text?: string }>(post('get_ddns_log', 'assumed'), {
    text: codec('ddns_log', (log) => log.trim().split(/\r?\n/).reverse().join('\n')),
  }),
}
