import type { FixedTtl } from '../../../model/ttl'
import { flag, numeric } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const fixedTtl = settings<FixedTtl>({
  read: get('get_ttl'),
  write: post('set_ttl', 'assumed'),
  fields: { enabled: flag('ttl_enabled'), hops: numeric('ttl_cnt') },
})
