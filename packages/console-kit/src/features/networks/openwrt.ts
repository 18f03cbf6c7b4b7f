import type { Subjects } from '../../backends/openwrt/subject'
import { activity } from './activity/openwrt'
import { networks } from './list/openwrt'
import { radios } from './radios/openwrt'

export const bindings: Subjects = { wifiNetworks: networks, wifiRadios: radios, wifiActivity: activity }
