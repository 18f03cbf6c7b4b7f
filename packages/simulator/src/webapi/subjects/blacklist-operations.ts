import { macAddress } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'
import { blacklist } from './blacklist'
import { onlineTerminals } from './terminals'

export const blacklistOperations: Operations = {
  get_mac_blacklist: GET((router) => ({
    ...router.stored(blacklist),
    arp_mac_list: onlineTerminals(router).map(({ mac, address }) => `${mac}(${address})`),
  })),
  set_mac_blacklist: POST(saving(blacklist, { mac_blacklist: [macAddress] })),
}
