import { slot } from '../../router'
import { macAddress } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'
import { onlineTerminals } from './terminals'

export const blacklist = slot('blacklist', () => ({ mac_blacklist: [] as string[] }))

export const blacklistOperations: Operations = {
  get_mac_blacklist: GET((router) => ({
    ...router.stored(blacklist),
    arp_mac_list: onlineTerminals(router).map(({ mac, address }) => `${mac}(${address})`),
  })),
  set_mac_blacklist: POST(saving(blacklist, { mac_blacklist: [macAddress] })),
}
