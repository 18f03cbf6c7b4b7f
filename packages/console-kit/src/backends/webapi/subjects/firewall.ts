import type { Firewall } from '../../../model/firewall'
import { flag } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const firewall = settings<Firewall>({
  read: get('get_fw_setting'),
  write: post('set_fw_setting', 'assumed'),
  fields: {
    enabled: flag('drop_invalid'),
    synFloodProtection: flag('syn_flood'),
    ipv6Disabled: flag('disable_ipv6'),
    acceptRedirects: flag('accept_redirects'),
    wanPingBlocked: flag('prohibit_wan_ping'),
  },
})
