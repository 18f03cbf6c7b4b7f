import type { LanNetwork } from '../../../model/lan'
import { address } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const lanNetwork = settings<LanNetwork>({
  read: get('get_lan_config', 'spec'),
  write: post('set_lan_config', 'assumed'),
  fields: { address: address('ipaddr'), netmask: address('netmask') },
})
