import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { defaultsIn } from '../../backends/openwrt/subjects/firewall-sections'
import {
  type Configs,
  isOn,
  itemsOf,
  ofType,
  type Section,
  setFlag,
  setItems,
  textOf,
} from '../../backends/openwrt/uci'
import type { Firewall } from './model'

const ECHO = 'echo-request'

const ruleNamed = ({ firewall }: Configs, name: string): Section | undefined =>
  ofType(firewall, 'rule').find((rule) => textOf(rule, 'name') === name)

/** IPv6 cannot do without the other kinds of message in this rule, so ping alone is taken out. */
const icmpv6RuleIn = (configs: Configs): Section | undefined =>
  [ruleNamed(configs, 'Allow-ICMPv6-Input')].find(
    (rule) => isOn(rule, 'enabled', true) && itemsOf(rule, 'icmp_type').some((type) => type !== ECHO),
  )

/** The stock rule decides only while the WAN zone drops or rejects what no rule takes. */
function pingRuleIn(configs: Configs): Section | undefined {
  const rule = ruleNamed(configs, 'Allow-Ping')
  const zone = ofType(configs.firewall, 'zone').find((section) => textOf(section, 'name') === textOf(rule, 'src'))
  return textOf(rule, 'target') === 'ACCEPT' && textOf(zone, 'input') !== 'ACCEPT' ? rule : undefined
}

function blockPing(configs: Configs, blocked: boolean) {
  const pingRule = pingRuleIn(configs)
  if (pingRule) setFlag(pingRule, 'enabled', !blocked, true)
  const icmpv6Rule = icmpv6RuleIn(configs)
  const others = itemsOf(icmpv6Rule, 'icmp_type').filter((type) => type !== ECHO)
  if (icmpv6Rule) setItems(icmpv6Rule, 'icmp_type', blocked ? others : [ECHO, ...others])
}

/** The stock file has the older spelling. */
const synFloodOptionOf = ({ options }: Section) =>
  options.synflood_protect || !options.syn_flood ? 'synflood_protect' : 'syn_flood'

export const bindings: Subjects = {
  // fw4 has no master switch, ignores `accept_redirects` and does not know `disable_ipv6`.
  firewall: settings<Firewall>({
    configs: ['firewall'],
    find: defaultsIn,
    read(defaults, configs, _, { isAccessPoint }) {
      const pingRule = isAccessPoint ? undefined : pingRuleIn(configs)
      return {
        synFloodProtection: isOn(defaults, synFloodOptionOf(defaults)),
        wanPingBlocked:
          pingRule && !isOn(pingRule, 'enabled', true) && !itemsOf(icmpv6RuleIn(configs), 'icmp_type').includes(ECHO),
      }
    },
    write(defaults, { synFloodProtection, wanPingBlocked }, configs) {
      if (synFloodProtection !== undefined) setFlag(defaults, synFloodOptionOf(defaults), synFloodProtection)
      if (wanPingBlocked !== undefined) blockPing(configs, wanPingBlocked)
    },
  }),
}
