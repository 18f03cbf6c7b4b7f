import { list, mac } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const blacklist = settings<{ macs: string[] }>({
  read: get('get_mac_blacklist'),
  write: post('set_mac_blacklist', 'assumed'),
  fields: { macs: list(mac('mac_blacklist')) },
})
