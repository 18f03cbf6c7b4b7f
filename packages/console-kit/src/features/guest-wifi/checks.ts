import { type Check, defineCheck } from '../../model/check'
import { checkOpen } from '../../model/wifi-security'
import { wifi2, wifi5 } from '../wifi/model'
import { guestWifi } from './model'

const MAIN_NETWORKS = [wifi2, wifi5]

export const checks: Check[] = [
  defineCheck(guestWifi, {
    dependsOn: MAIN_NETWORKS,
    judge(guest, situation) {
      const names = MAIN_NETWORKS.map(situation.now).map((main) => main?.enabled !== false && main?.ssid)
      const isTaken = guest.enabled !== false && !!guest.ssid && names.includes(guest.ssid)
      return [checkOpen(guest, situation), isTaken && { code: 'sameName', subject: guest.ssid }]
    },
  }),
]
