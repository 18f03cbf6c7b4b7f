import type { Bindings } from '../../backends/webapi/binding'
import { flag } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { Firewall } from './model'

export const bindings: Bindings = {
  firewall: settings<Firewall>({
    read: get('get_fw_setting'),
    write: post('set_fw_setting', 'assumed'),
    fields: {
      enabled: flag('drop_invalid'),
      synFloodProtection: flag('syn_flood'),
      ipv6Disabled: flag('disable_ipv6'),
      acceptRedirects: flag('accept_redirects'),
      wanPingBlocked: flag('prohibit_wan_ping'),
    },
  }),
}
