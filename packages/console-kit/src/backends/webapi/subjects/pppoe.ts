import { reading } from '../binding'
import { flag } from '../codecs'
import { get } from '../operation'

export const pppoeStatus = reading<{ connected?: boolean }>(get('get_pppoe_status', 'spec'), {
  connected: flag('pppoe_status'),
})
