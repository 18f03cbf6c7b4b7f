import { type Router, slot } from '../../router'
import { ipv4, macAddress } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { DOWNSTREAM, trafficOf, UPSTREAM } from './traffic'

export const lan = slot('lan', ({ macBytes }) => ({
  proto: 'static',
  ipaddr: '192.168.1.1',
  netmask: '255.255.255.0',
  macaddr: `02:5e:10:${macBytes}:01`,
}))

const bitsOf = (address: string): string =>
  address
    .split('.')
    .map((octet) => Number(octet).toString(2).padStart(8, '0'))
    .join('')

export const isNetmask = (value: string): boolean => ipv4(value) && /^1*0*$/.test(bitsOf(value))

/** Whether `address` can be a host in the network of `ipaddr`. */
function isHostIn({ ipaddr, netmask }: { ipaddr: string; netmask: string }, address: string): boolean {
  const prefix = bitsOf(netmask).lastIndexOf('1') + 1
  const bits = bitsOf(address)
  return bits.startsWith(bitsOf(ipaddr).slice(0, prefix)) && /01|10/.test(bits.slice(prefix))
}

export const isOnLan = (router: Router, address: string): boolean => isHostIn(router.stored(lan), address)

export const lanOperations: Operations = {
  set_lan_config: POST((router, fields) => {
    const stored = router.stored(lan)
    const checks = { ipaddr: ipv4, netmask: isNetmask, macaddr: macAddress }
    const next = { ...stored, ...accept<typeof stored>(fields, checks) }
    if (!isHostIn(next, next.ipaddr)) refuse(BAD_VALUE, 'not a host address')
    Object.assign(stored, next)
  }),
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
