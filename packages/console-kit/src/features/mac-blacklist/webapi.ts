import type { Bindings } from '../../backends/webapi/binding'
import { list, mac } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { MacBlacklist } from './model'

export const bindings: Bindings = {
  macBlacklist: settings<MacBlacklist>({
    read: get('get_mac_blacklist'),
    write: post('set_mac_blacklist', 'assumed'),
    fields: { macs: list(mac('mac_blacklist')) },
  }),
}
