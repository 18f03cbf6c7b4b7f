import { macList } from '../../backends/openwrt/fields'
import { command, type Subjects, settings } from '../../backends/openwrt/subject'
import { addBlockingRule } from '../../backends/openwrt/subjects/firewall-fields'
import { type Configs, isOn, OWN_PREFIX, removeSection, type Section } from '../../backends/openwrt/uci'
import type { TerminalBlock } from '../terminals/model'
import type { MacBlacklist } from './model'

const OWN = `${OWN_PREFIX}blacklist`

const macs = macList('src_mac')

/** One that was switched off elsewhere is left as it is, and shows among the ACL's rules. */
export const isBlacklist = (rule: Section): boolean => rule.name.startsWith(OWN) && isOn(rule, 'enabled', true)

export const blockedIn = ({ firewall }: Configs): string[] => [
  ...new Set(firewall.filter(isBlacklist).flatMap((rule) => macs.read(rule) ?? [])),
]

function setBlocked({ firewall }: Configs, blocked: string[]) {
  const rules = firewall.filter(isBlacklist)
  // Without addresses, a rule would block everyone.
  if (blocked.length) macs.write(rules.shift() ?? addBlockingRule(firewall, OWN, { name: 'Blacklist' }), blocked)
  for (const spare of rules) removeSection(firewall, spare)
}

export const blacklist: Subjects = {
  macBlacklist: settings<MacBlacklist, true>({
    configs: ['firewall'],
    find: ({ firewall }) => firewall.length > 0,
    read: (_, configs) => ({ macs: blockedIn(configs) }),
    write: (_, changes, configs) => changes.macs && setBlocked(configs, changes.macs),
  }),

  blockTerminal: command<TerminalBlock>((router, { mac, blocked }) =>
    router.change(['firewall'], (configs) => {
      const old = blockedIn(configs)
      if (old.includes(mac) !== blocked)
        setBlocked(configs, blocked ? [...old, mac] : old.filter((other) => other !== mac))
    }),
  ),
}
