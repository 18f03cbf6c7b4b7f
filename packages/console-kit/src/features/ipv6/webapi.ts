import type { Bindings } from '../../backends/webapi/binding'
import { flag, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { Ipv6Network } from './model'

export const bindings: Bindings = {
  ipv6Network: settings<Ipv6Network>({
    read: get('get_ipv6', 'assumed'),
    write: post('set_ipv6', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      wanMode: text('wan_mode'),
      address: text('ipaddr'),
      gateway: text('gateway'),
      dns: text('dns'),
      lanMode: text('lan_mode'),
    },
  }),
}
