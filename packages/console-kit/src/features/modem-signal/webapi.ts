import { type Bindings, joined, listing } from '../../backends/webapi/binding'
import { numeric } from '../../backends/webapi/codecs'
import { get } from '../../backends/webapi/operation'
import type { ModemReception } from './model'

export const bindings: Bindings = {
  modemReception: joined([listing<ModemReception>(get('get_module_signal'), { signal: numeric('signal') })], (rows) =>
    // 0 stands for no reading, and a positive value is no power.
    rows?.map(({ signal = 0 }) => (signal < 0 ? { signal } : {})),
  ),
}
