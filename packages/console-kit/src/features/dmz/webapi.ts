import type { Bindings } from '../../backends/webapi/binding'
import { address, flag, list, portRange } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { Dmz } from './model'

export const bindings: Bindings = {
  dmz: settings<Dmz>({
    read: get('get_dmz'),
    write: post('set_dmz', 'assumed'),
    fields: { enabled: flag('enabled'), address: address('ipaddr'), excludedPorts: list(portRange('sport'), ',') },
  }),
}
