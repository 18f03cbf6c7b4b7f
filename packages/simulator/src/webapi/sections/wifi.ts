import type { Operations } from '../operation'
import { guestWifiOperations } from '../subjects/guest-wifi'
import { meshOperations } from '../subjects/mesh'
import { repeaterOperations } from '../subjects/repeater'
import { wifiOperations } from '../subjects/wifi'
import { wifiPowerOperations } from '../subjects/wifi-power'

export const wifi: Operations = {
  ...wifiOperations,
  ...guestWifiOperations,
  ...wifiPowerOperations,
  ...repeaterOperations,
  ...meshOperations,
}
