import { slot } from '../../router'
import { GET, type Operations } from '../operation'
import { DOWNSTREAM, trafficOf, UPSTREAM } from './traffic'

export const lan = slot('lan', () => ({
  proto: 'static',
  ipaddr: '192.168.1.1',
  netmask: '255.255.255.0',
  macaddr: '02:5e:10:00:00:01',
}))

export const lanOperations: Operations = {
  get_lan_config: GET((router) => ({ data: router.stored(lan) })),
  get_lan_status: GET((router) => {
    const { proto, ipaddr, macaddr } = router.stored(lan)
    return {
      data: {
        proto,
        ipaddr,
        macaddr,
        uptime: `${router.uptimeSeconds}`,
        ipv6: [],
        ...trafficOf(router, UPSTREAM, DOWNSTREAM),
      },
    }
  }),
}
