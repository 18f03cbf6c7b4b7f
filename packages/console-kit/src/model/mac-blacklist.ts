import { parseMac } from './parsers/mac'
import { listOf } from './parsers/text'
import type { Settings } from './resource'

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
