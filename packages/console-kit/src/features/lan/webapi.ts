import type { Bindings } from '../../backends/webapi/binding'
import { address } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { LanNetwork } from './model'

export const bindings: Bindings = {
  lanNetwork: settings<LanNetwork>({
    read: get('get_lan_config', 'spec'),
    write: post('set_lan_config', 'assumed'),
    fields: { address: address('ipaddr'), netmask: address('netmask') },
  }),
}
