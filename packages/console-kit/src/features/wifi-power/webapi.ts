import type { Bindings } from '../../backends/webapi/binding'
import { text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { WifiPower } from './model'

export const bindings: Bindings = {
  wifiPower: settings<WifiPower>({
    read: get('get_wifi_power', 'assumed'),
    write: post('set_wifi_power', 'assumed'),
    fields: { level: text('wifi_power') },
  }),
}
