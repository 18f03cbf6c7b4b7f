import type { Bindings } from '../../backends/webapi/binding'
import { flag } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'

export const bindings: Bindings = {
  voiceCommand: settings<{ enabled: boolean }>({
    read: get('get_voice', 'assumed'),
    write: post('set_voice', 'assumed'),
    fields: { enabled: flag('enabled') },
  }),
}
