import type { Bindings } from '../../backends/webapi/binding'
import { flag, numeric } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { FixedTtl } from './model'

export const bindings: Bindings = {
  fixedTtl: settings<FixedTtl>({
    read: get('get_ttl'),
    write: post('set_ttl', 'assumed'),
    fields: { enabled: flag('ttl_enabled'), hops: numeric('ttl_cnt') },
  }),
}
