import type { Dmz } from '../../../model/dmz'
import { address, flag, list, portRange } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const dmz = settings<Dmz>({
  read: get('get_dmz'),
  write: post('set_dmz', 'assumed'),
  fields: { enabled: flag('enabled'), address: address('ipaddr'), excludedPorts: list(portRange('sport'), ',') },
})
