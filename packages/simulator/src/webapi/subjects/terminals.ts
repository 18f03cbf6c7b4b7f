import type { Router } from '../../router'
import { GET, type Operations } from '../operation'
import { lan } from './lan'
import { admits } from './wifi'

export interface Terminal {
  name: string
  mac: string
  address: string
  link: 'cable' | '2' | '5'
}

const HOUSEHOLD = [
  ['desktop', 'cable'],
  ['nas', 'cable'],
  ['laptop', '5'],
  ['phone', '5'],
  ['tablet', '2'],
  ['printer', '2'],
  ['*', '2'],
] as const

export function onlineTerminals(router: Router): Terminal[] {
  const network = router.stored(lan).ipaddr.replace(/\d+$/, '')
  return HOUSEHOLD.map(([name, link], index) => ({
    name,
    mac: `02:a4:00:00:00:1${index}`,
    address: `${network}${101 + index}`,
    link: link === '5' && router.profile === '2.4g-only' ? ('2' as const) : link,
  })).filter(({ link, mac }) => link === 'cable' || admits(router, link, mac))
}

export const terminalOperations: Operations = {
  get_arp: GET((router) => ({
    list: onlineTerminals(router).map(({ address, mac }) => ({ ipaddr: address, macaddr: mac, interface: 'br-lan' })),
  })),
  get_dhcp_allocation: GET((router) => ({
    data: onlineTerminals(router).map(({ name, address, mac }, index) => ({
      dhcp_host: name,
      dhcp_ip: address,
      dhcp_mac: mac.toUpperCase(),
      dhcp_remain_lease: `${43_200 - ((router.uptimeSeconds + index * 2700) % 21_600)}`,
    })),
  })),
}
