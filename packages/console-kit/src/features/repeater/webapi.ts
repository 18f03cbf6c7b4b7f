import type { Bindings } from '../../backends/webapi/binding'
import { choice, flag, mac, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { encryption } from '../../backends/webapi/encryption'
import { get, post } from '../../backends/webapi/operation'
import type { WifiRepeater } from './model'

export const bindings: Bindings = {
  wifiRepeater: settings<WifiRepeater>({
    read: get('get_wifi_apclient_config', 'assumed'),
    write: post('set_wifi_apclient', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      band: choice('wifimode', { '2.4g': '2', '5g': '5' }),
      ssid: text('ssid|apclient_wifiname'),
      bssid: mac('bssid'),
      channel: numeric('channel'),
      encryption: encryption('encryption'),
      password: text('key'),
    },
  }),
}
