import type { Bindings } from '../../backends/webapi/binding'
import { flag, list, mac, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { CaptivePortal } from './model'

export const bindings: Bindings = {
  captivePortal: settings<CaptivePortal>({
    read: get('get_certification', 'assumed'),
    write: post('set_certification', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      gatewayId: text('gateway_id'),
      checkIntervalSeconds: numeric('check_interval'),
      clientTimeoutMinutes: numeric('client_timeout'),
      server: text('server'),
      port: numeric('port'),
      path: text('path'),
      ssl: flag('ssl'),
      sslPort: numeric('ssl_port'),
      allowedDestinations: list(text('whitelist')),
      allowedMacs: list(mac('mac_whitelist')),
    },
  }),
}
