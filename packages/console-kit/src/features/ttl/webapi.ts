import { flag, numeric } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { FixedTtl } from './model'

export const fixedTtl = settings<FixedTtl>({
  read: get('get_ttl'),
  write: post('set_ttl', 'assumed'),
  fields: { enabled: flag('ttl_enabled'), hops: numeric('ttl_cnt') },
})
