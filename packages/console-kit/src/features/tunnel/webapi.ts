import { type Bindings, reading } from '../../backends/webapi/binding'
import { address, choice, type Fields, flag, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { type Grade, get, post } from '../../backends/webapi/operation'
import type { TunnelClient, TunnelStatus } from './model'

const clientFields: Fields<TunnelClient> = {
  enabled: flag('enabled'),
  server: text('server'),
  username: text('username'),
  password: text('password'),
}

const client = (proto: string) =>
  settings<TunnelClient>({
    read: get(`get_${proto}_msg`),
    write: post(`set_${proto}`, 'assumed', { fixed: { proto } }),
    fields: { ...clientFields, defaultRoute: flag('defaultroute') },
  })

const status = (prefix: string, grade?: Grade) =>
  reading<TunnelStatus>(get(`get_${prefix}_status`, grade), {
    connected: flag(`${prefix}_status`),
    address: address(`${prefix}_ip`),
    receivedBytes: numeric(`${prefix}_rx`),
    sentBytes: numeric(`${prefix}_tx`),
    uptimeSeconds: numeric(`${prefix}_uptime`),
  })

export const bindings: Bindings = {
  pptpClient: client('pptp'),

  l2tpClient: client('l2tp'),

  vpnClient: settings<TunnelClient>({
    read: get('get_vpn_msg', 'assumed'),
    write: post('set_vpn', 'assumed'),
    fields: {
      ...clientFields,
      type: choice('proto', { pptp: 'pptp', l2tp: 'l2tp' }),
      pptpOptions: text('pptp_options'),
    },
  }),

  pptpStatus: status('pptp'),

  l2tpStatus: status('l2tp'),

  vpnStatus: status('vpn', 'assumed'),

  vpnLog: reading<{ text?: string }>(get('get_vpn_log', 'assumed'), { text: text('vpn_log') }),
}
