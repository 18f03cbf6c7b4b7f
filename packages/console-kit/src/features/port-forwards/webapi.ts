import type { Bindings } from '../../backends/webapi/binding'
import { choice, flag, list, portRange, text } from '../../backends/webapi/codecs'
import { collection } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { PortForward } from './model'

const zones = list(text('zone_list'))

export const bindings: Bindings = {
  portForwards: collection<PortForward>({
    read: get('get_redirect_dnat'),
    write: post('set_redirect_dnat', 'assumed'),
    choices: { externalZone: zones, internalZone: zones },
    fields: {
      enabled: flag('enabled'),
      name: text('name'),
      protocol: choice('proto', { 'tcp+udp': 'tcp+udp|tcpudp|tcp udp', tcp: 'tcp', udp: 'udp' }),
      externalZone: text('src'),
      externalPort: portRange('src_dport'),
      internalZone: text('dest'),
      internalAddress: text('dest_ip'),
      internalPort: portRange('dest_port'),
    },
  }),
}
