import type { Bindings } from '../../backends/webapi/binding'
import { flag, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { encryption } from '../../backends/webapi/encryption'
import { get, post } from '../../backends/webapi/operation'
import type { GuestWifi } from './model'

export const bindings: Bindings = {
  guestWifi: settings<GuestWifi>({
    read: get('get_wifi_guest', 'assumed'),
    write: post('set_wifi_guest', 'assumed'),
    fields: {
      enabled: flag('guest_enabled'),
      ssid: text('guest_ssid'),
      encryption: encryption('guest_encryption'),
      password: text('guest_key'),
    },
  }),
}
