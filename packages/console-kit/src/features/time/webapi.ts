import type { Bindings } from '../../backends/webapi/binding'
import { flag, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { NtpConfig } from './model'

export const bindings: Bindings = {
  ntpConfig: settings<NtpConfig>({
    read: get('get_ntp'),
    write: post('set_ntp', 'assumed'),
    fields: {
      clientEnabled: flag('enable_ntp_client'),
      serverEnabled: flag('enable_ntp_server'),
      primaryServer: text('server_primary'),
      secondaryServer: text('server_secondary'),
      timeZone: text('timezone'),
    },
  }),
}
