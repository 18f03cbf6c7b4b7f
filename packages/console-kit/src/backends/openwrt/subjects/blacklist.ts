import { macList } from '../fields'
import { type Configs, isOn, OWN_PREFIX, removeSection, type Section } from '../uci'
import { addBlockingRule } from './firewall-fields'

const OWN = `${OWN_PREFIX}blacklist`

const macs = macList('src_mac')

/** One that was switched off elsewhere is left as it is, and shows among the ACL's rules. */
export const isBlacklist = (rule: Section): boolean => rule.name.startsWith(OWN) && isOn(rule, 'enabled', true)

export const blockedIn = ({ firewall }: Configs): string[] => [
  ...new Set(firewall.filter(isBlacklist).flatMap((rule) => macs.read(rule) ?? [])),
]

export function setBlocked({ firewall }: Configs, blocked: string[]): void {
  const rules = firewall.filter(isBlacklist)
  // Without addresses, a rule would block everyone.
  if (blocked.length) macs.write(rules.shift() ?? addBlockingRule(firewall, OWN, { name: 'Blacklist' }), blocked)
  for (const spare of rules) removeSection(firewall, spare)
}
