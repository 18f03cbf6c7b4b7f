import type { GuestWifi } from '../../../model/guest-wifi'
import { flag, text } from '../codecs'
import { settings } from '../editable'
import { encryption } from '../encryption'
import { get, post } from '../operation'

export const guestWifi = settings<GuestWifi>({
  read: get('get_wifi_guest', 'assumed'),
  write: post('set_wifi_guest', 'assumed'),
  fields: {
    enabled: flag('guest_enabled'),
    ssid: text('guest_ssid'),
    encryption: encryption('guest_encryption'),
    password: text('guest_key'),
  },
})
