import { type Subjects, settings } from '../../backends/openwrt/subject'
import { type Configs, isOn, ofType, type Section, setFlag, textOf } from '../../backends/openwrt/uci'
import type { Firewall } from './model'

const defaultsIn = ({ firewall }: Configs) => ofType(firewall, 'defaults')[0]

/** The stock rule decides only while the WAN zone drops or rejects what no rule takes. */
function pingRuleIn({ firewall }: Configs): Section | undefined {
  const rule = ofType(firewall, 'rule').find((section) => textOf(section, 'name') === 'Allow-Ping')
  const zone = ofType(firewall, 'zone').find((section) => textOf(section, 'name') === textOf(rule, 'src'))
  return textOf(rule, 'target') === 'ACCEPT' && textOf(zone, 'input') !== 'ACCEPT' ? rule : undefined
}

/** The stock file has the older spelling. */
const synFloodOptionOf = ({ options }: Section) =>
  options.synflood_protect || !options.syn_flood ? 'synflood_protect' : 'syn_flood'

export const firewall: Subjects = {
  // fw4 has no master switch, ignores `accept_redirects` and does not know `disable_ipv6`.
  firewall: settings<Firewall>({
    configs: ['firewall'],
    find: defaultsIn,
    read(defaults, configs) {
      const pingRule = pingRuleIn(configs)
      return {
        synFloodProtection: isOn(defaults, synFloodOptionOf(defaults)),
        wanPingBlocked: pingRule && !isOn(pingRule, 'enabled', true),
      }
    },
    write(defaults, { synFloodProtection, wanPingBlocked }, configs) {
      if (synFloodProtection !== undefined) setFlag(defaults, synFloodOptionOf(defaults), synFloodProtection)
      const pingRule = pingRuleIn(configs)
      if (pingRule && wanPingBlocked !== undefined) setFlag(pingRule, 'enabled', !wanPingBlocked, true)
    },
  }),

  natAcceleration: settings<{ enabled: boolean }>({
    configs: ['firewall'],
    find: defaultsIn,
    read: (defaults) => ({ enabled: isOn(defaults, 'flow_offloading') }),
    write(defaults, { enabled }) {
      if (enabled !== undefined) setFlag(defaults, 'flow_offloading', enabled)
    },
  }),
}
