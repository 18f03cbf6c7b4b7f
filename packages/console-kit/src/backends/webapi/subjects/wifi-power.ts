import type { WifiPower } from '../../../model/wifi-power'
import { text } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const wifiPower = settings<WifiPower>({
  read: get('get_wifi_power', 'assumed'),
  write: post('set_wifi_power', 'assumed'),
  fields: { level: text('wifi_power') },
})
