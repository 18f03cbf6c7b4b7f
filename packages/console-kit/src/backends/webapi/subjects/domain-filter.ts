import type { DomainFilter } from '../../../model/domain-filter'
import { flag, list, text } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const domainFilter = settings<DomainFilter>({
  read: get('get_url_filter', 'assumed'),
  write: post('set_url_filter', 'assumed'),
  fields: { enabled: flag('enabled'), domains: list(text('urls')) },
})
