import { type Bindings, reading } from '../../backends/webapi/binding'
import { address, flag, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import { withoutEcho } from '../../backends/webapi/without-echo'
import type { WanConnection } from './model'

const mask = address('netmask')

/** A dialled link reports its lone address, and that mask would let any gateway into a static setup. */
const netmask: typeof mask = {
  ...mask,
  decode: (raw, reply) => (raw === '255.255.255.255' && reply.proto !== 'static' ? '' : mask.decode(raw, reply)),
}

export const bindings: Bindings = {
  // The read also reports live state, which a save must not turn into settings.
  wanConnection: withoutEcho(
    ['macaddr', 'nameserver', 'ipv6'],
    settings<WanConnection>({
      read: get('get_wan_config', 'spec'),
      write: post('set_wan_config', 'assumed'),
      fields: {
        protocol: text('proto'),
        address: address('ipaddr'),
        netmask,
        gateway: address('gateway'),
        username: text('username'),
        password: text('password'),
        accessConcentrator: text('ac'),
        serviceName: text('service'),
        primaryDns: address('dns_primary'),
        secondaryDns: address('dns_secondary'),
      },
    }),
  ),

  pppoeStatus: reading<{ connected?: boolean }>(get('get_pppoe_status', 'spec'), {
    connected: flag('pppoe_status'),
  }),
}
