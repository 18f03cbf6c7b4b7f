import { type Router, slot } from '../../router'
import { among, between, bit, orEmpty } from '../checks'
import { accept, BAD_VALUE, type Check, GET, type Operations, POST, refuse } from '../operation'

const ipv6 = slot('ipv6', () => ({
  enabled: '1',
  wan_mode: 'dhcpv6',
  ipaddr: '',
  gateway: '',
  dns: '',
  lan_mode: 'slaac',
}))

const address: Check = (value) => {
  const halves = value.split('::')
  const groups = halves.flatMap((half) => (half ? half.split(':') : []))
  const complete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8
  return complete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group))
}

const addressWithPrefix: Check = (value) => {
  const [host = '', length = '', extra] = value.split('/')
  return address(host) && between(1, 128)(length) && extra === undefined
}

/** What the WAN port has while it is up. */
export function wanIpv6Addresses(router: Router): string[] {
  const { enabled, wan_mode, ipaddr } = router.stored(ipv6)
  return enabled === '1' ? [wan_mode === 'static' ? ipaddr : '2001:db8:0:1::24/64'] : []
}

export const ipv6Operations: Operations = {
  get_ipv6: GET((router) => ({ data: router.stored(ipv6) })),
  set_ipv6: POST((router, fields) => {
    const settings = router.stored(ipv6)
    const next = {
      ...settings,
      ...accept<typeof settings>(fields, {
        enabled: bit,
        wan_mode: among('dhcpv6', 'static', 'relay'),
        ipaddr: orEmpty(addressWithPrefix),
        gateway: orEmpty(address),
        dns: orEmpty(address),
        lan_mode: among('slaac', 'dhcpv6', 'relay'),
      }),
    }
    if (next.wan_mode === 'static' && !(next.ipaddr && next.gateway)) refuse(BAD_VALUE, 'the address is incomplete')
    Object.assign(settings, next)
  }),
}
