import { parseDomain } from '../../model/parsers/host'
import { listOf } from '../../model/parsers/list'
import type { Settings } from '../../model/resource'
import { readBlockList } from './block-list'

/** The sites that terminals may not open. */
export interface DomainFilter {
  enabled: boolean
  domains: string[]
  /** The router filters by refusing to resolve the names. It cannot be changed. */
  byDns?: boolean
}

/** The one list behind the ACL page's domain filter and the URL filter. */
export const domainFilter: Settings<DomainFilter> = {
  kind: 'settings',
  id: 'domainFilter',
  merges: ['domains'],
  rules: () => ({ domains: (input) => listOf(parseDomain)(readBlockList(input).lines) }),
}
