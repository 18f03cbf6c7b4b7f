import type { MacBlacklist } from '../../../model/mac-blacklist'
import type { TerminalBlock } from '../../../model/terminals'
import { macList } from '../fields'
import { command, type Subjects, settings } from '../subject'
import { addSection, type Configs, isOn, named, OWN_PREFIX, removeSection, setFlag } from '../uci'

export const BLACKLIST = `${OWN_PREFIX}blacklist`

/** Blocks what a terminal sends through the router, from any zone. The console stays within its reach. */
export const NO_FORWARDING = { src: '*', dest: '*', proto: 'all', target: 'REJECT' }

const macs = macList('src_mac')

export function blockedIn({ firewall }: Configs): string[] {
  const rule = named(firewall, BLACKLIST)
  return (rule && isOn(rule, 'enabled', true) && macs.read(rule)) || []
}

function setBlocked({ firewall }: Configs, blocked: string[]) {
  const rule = named(firewall, BLACKLIST)
  // Without addresses, the rule would block everyone.
  if (!blocked.length) return removeSection(firewall, rule)
  const kept = rule ?? addSection(firewall, 'rule', BLACKLIST, { name: 'Blacklist', ...NO_FORWARDING })
  setFlag(kept, 'enabled', true, true)
  macs.write(kept, blocked)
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
