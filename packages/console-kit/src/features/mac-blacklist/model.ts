import { parseMac } from '../../model/parsers/mac'
import { listOf } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'

/** The terminals that the router does not serve. */
export interface MacBlacklist {
  macs: string[]
}

/** The blacklist, for wired and wireless terminals alike. */
export const macBlacklist: Settings<MacBlacklist> = {
  kind: 'settings',
  id: 'macBlacklist',
  rules: () => ({ macs: listOf(parseMac) }),
}
