import { slot } from '../../router'
import { bit, encryption, ssid, wifiKey } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const guest = slot('guestWifi', ({ serial }) => ({
  guest_enabled: '1',
  guest_ssid: `Router-${serial}-Guest`,
  guest_encryption: 'psk2+ccmp',
  guest_key: 'welcome-in',
}))

export const guestWifiOperations: Operations = {
  get_wifi_guest: GET((router) => router.stored(guest)),
  set_wifi_guest: POST(
    saving(guest, { guest_enabled: bit, guest_ssid: ssid, guest_encryption: encryption, guest_key: wifiKey }),
  ),
}
