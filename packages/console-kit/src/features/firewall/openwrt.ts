import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { defaultsIn } from '../../backends/openwrt/subjects/firewall-sections'
import { type Configs, isOn, ofType, type Section, setFlag, textOf } from '../../backends/openwrt/uci'
import type { Firewall } from './model'

/** The stock rule decides only while the WAN zone drops or rejects what no rule takes. */
function pingRuleIn({ firewall }: Configs): Section | undefined {
  const rule = ofType(firewall, 'rule').find((section) => textOf(section, 'name') === 'Allow-Ping')
  const zone = ofType(firewall, 'zone').find((section) => textOf(section, 'name') === textOf(rule, 'src'))
  return textOf(rule, 'target') === 'ACCEPT' && textOf(zone, 'input') !== 'ACCEPT' ? rule : undefined
}

/** The stock file has the older spelling. */
const synFloodOptionOf = ({ options }: Section) =>
  options.synflood_protect || !options.syn_flood ? 'synflood_protect' : 'syn_flood'

export const bindings: Subjects = {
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
}
