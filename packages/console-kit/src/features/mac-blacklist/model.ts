import { type Addressing, lanAddressing } from '../../model/interfaces'
import { terminalMac } from '../../model/parsers/mac'
import { macListOf } from '../../model/parsers/mac-list'
import type { Settings } from '../../model/resource'

/** The terminals that the router does not serve. */
export interface MacBlacklist {
  macs: string[]
}

/** The blacklist, for wired and wireless terminals alike. */
export const macBlacklist: Settings<MacBlacklist, Addressing> = {
  kind: 'settings',
  id: 'macBlacklist',
  merges: ['macs'],
  related: lanAddressing,
  rules: (_, { related }) => ({ macs: macListOf(terminalMac(related)) }),
}
