import type { Subjects } from '../../backends/openwrt/subject'
import { enforcedBy } from '../../backends/openwrt/subjects/nftables'
import { profiles, routing } from './client/openwrt'
import { devices, server } from './server/openwrt'
import { status } from './status/openwrt'

export const bindings: Subjects = {
  wireguardProfiles: enforcedBy('wireguard', profiles),
  wireguardRouting: enforcedBy('wireguard', routing),
  wireguardServer: enforcedBy('wireguard', server),
  wireguardDevices: enforcedBy('wireguard', devices),
  wireguardStatus: status,
}
