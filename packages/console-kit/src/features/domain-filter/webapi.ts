import type { Bindings } from '../../backends/webapi/binding'
import { flag, list, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { DomainFilter } from './model'

export const bindings: Bindings = {
  domainFilter: settings<DomainFilter>({
    read: get('get_url_filter', 'assumed'),
    write: post('set_url_filter', 'assumed'),
    fields: { enabled: flag('enabled'), domains: list(text('urls')) },
  }),
}
