import { type Router, slot } from '../../router'
import { GET, type Operations } from '../operation'
import { isModemOnline } from './cellular'
import { DOWNSTREAM, trafficOf, UPSTREAM } from './traffic'

const MAC = '02:5e:10:00:00:02'
const LEASE = { ipaddr: '203.0.113.24', netmask: '255.255.255.0', gateway: '203.0.113.1' }

export const wan = slot('wan', () => ({
  proto: 'dhcp',
  dns_primary: '',
  dns_secondary: '',
  username: '',
  password: '',
  service: '',
  ac: '',
}))

/** What is plugged in. Tests change it to take the router offline. */
export const cabling = slot('cabling', () => ({ wan: true }))

const isWanUp = (router: Router): boolean => router.volatile(cabling).wan

export const uplinkOf = (router: Router): string => (isModemOnline(router) ? '4g' : isWanUp(router) ? 'ether' : 'none')

const addressing = (router: Router) =>
  isWanUp(router) ? LEASE : { ipaddr: '0.0.0.0', netmask: '0.0.0.0', gateway: '0.0.0.0' }

export const wanOperations: Operations = {
  get_wan_config: GET((router) => ({
    data: {
      ...addressing(router),
      ...router.stored(wan),
      macaddr: MAC,
      nameserver: isWanUp(router) ? '203.0.113.53' : '',
      ipv6: [],
    },
  })),
  get_wan_status: GET((router) => {
    const share = uplinkOf(router) === 'none' ? 0 : 1
    const status = {
      proto: router.stored(wan).proto,
      ipaddr: addressing(router).ipaddr,
      macaddr: MAC,
      uptime: `${router.uptimeSeconds}`,
    }
    return { data: { ...status, ipv6: [], ...trafficOf(router, DOWNSTREAM * share, UPSTREAM * share) } }
  }),
  get_pppoe_status: GET((router) => ({
    pppoe_status: router.stored(wan).proto === 'pppoe' && isWanUp(router) ? '1' : '0',
  })),
  get_network_topology: GET((router) => ({
    internet: uplinkOf(router),
    lan: '1',
    wifi2: '1',
    wifi5: router.profile === '2.4g-only' ? '0' : '1',
    port: [
      { port: 'WAN', status: router.volatile(cabling).wan ? '1' : '0' },
      { port: 'LAN1', status: '1' },
      { port: 'LAN2', status: '0' },
    ],
  })),
}
