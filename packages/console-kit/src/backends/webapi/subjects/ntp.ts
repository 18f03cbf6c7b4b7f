import type { NtpConfig } from '../../../model/ntp'
import { flag, text } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const ntpConfig = settings<NtpConfig>({
  read: get('get_ntp'),
  write: post('set_ntp', 'assumed'),
  fields: {
    clientEnabled: flag('enable_ntp_client'),
    serverEnabled: flag('enable_ntp_server'),
    primaryServer: text('server_primary'),
    secondaryServer: text('server_secondary'),
    timeZone: text('timezone'),
  },
})
