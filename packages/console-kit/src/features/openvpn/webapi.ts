import { type Bindings, reading } from '../../backends/webapi/binding'
import { choice, codec, flag, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { TunnelStatus } from '../tunnel/model'
import type { OpenVpnClient } from './model'

// A router that keeps the text in a file may add a line end, which is not another value.
const pem = (name: string) => codec(name, (value) => value.replace(/\r/g, '').trim(), String)

export const bindings: Bindings = {
  openVpnClient: settings<OpenVpnClient>({
    read: get('get_openvpn_msg'),
    write: post('set_openvpn'),
    fields: {
      enabled: flag('enabled'),
      remote: text('remote'),
      port: numeric('port'),
      protocol: choice('proto', { udp: 'udp', tcp: 'tcp|tcp-client' }),
      device: choice('dev_type', { tun: 'tun', tap: 'tap' }),
      ca: pem('ca'),
      cert: pem('cert'),
      key: pem('key'),
    },
  }),

  openVpnStatus: reading<TunnelStatus>(get('get_openvpn_status'), { connected: flag('openvpn_status') }),
}
