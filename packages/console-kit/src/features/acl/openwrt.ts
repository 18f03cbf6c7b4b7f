import { collection } from '../../backends/openwrt/editable'
import { type Fields, matching, readFields, refuseField, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { isBlacklist } from '../../backends/openwrt/subjects/blacklist'
import {
  enabled,
  hasConditionsBeyond,
  portRange,
  protocol,
  targetOf,
} from '../../backends/openwrt/subjects/firewall-fields'
import { isParental } from '../../backends/openwrt/subjects/firewall-sections'
import { readKnown } from '../../backends/openwrt/subjects/neighbours'
import {
  addSection,
  named,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { Neighbour } from '../../model/neighbours'
import type { AclRule } from './model'
import { factsOf } from './openwrt-facts'

const NETWORK = /^\d+(\.\d+){3}(\/\d\d?)?$/
const ACTIONS: readonly AclRule['action'][] = ['accept', 'reject', 'drop']

const fields: Fields<AclRule> = {
  enabled,
  action: {
    read: (rule) => ACTIONS.find((action) => action.toUpperCase() === targetOf(rule)),
    write: (rule, action) => setOption(rule, 'target', action.toUpperCase()),
  },
  protocol,
  direction: {
    // Without a source, a rule is for what the router itself sends.
    read: (rule) => (rule.options.src ? (rule.options.dest ? 'forward' : 'input') : undefined),
    write: (rule, direction) => setOption(rule, 'dest', direction === 'forward' ? '*' : ''),
  },
  sourceAddress: matching('src_ip', NETWORK),
  sourcePort: portRange('src_port'),
  targetAddress: matching('dest_ip', NETWORK),
  targetPort: portRange('dest_port'),
}

const TWIN = '_ipv6'

const twinOf = ({ name }: Section, config: Section[]): Section | undefined => named(config, name + TWIN)

const isTwin = ({ name }: Section, config: Section[]): boolean =>
  name.startsWith(OWN_PREFIX) && name.endsWith(TWIN) && !!named(config, name.slice(0, -TWIN.length))

/** An address matches IPv4 alone. A rule that blocks one terminal gets a twin, which knows it by its MAC over IPv6. */
function setTwin(rule: Section, config: Section[], mac?: string) {
  removeSection(config, twinOf(rule, config))
  if (!mac || !rule.name.startsWith(OWN_PREFIX) || rule.options.dest_ip || targetOf(rule) === 'ACCEPT') return
  const options = { ...rule.options, src_ip: '', src_mac: mac, family: 'ipv6' }
  addSection(config, 'rule', rule.name + TWIN, options, config[config.indexOf(rule) + 1])
}

const twinMacOf = (rule: Section, config: Section[]): string => textOf(twinOf(rule, config), 'src_mac')

export const bindings: Subjects = {
  aclRules: collection<AclRule, Neighbour[]>({
    config: 'firewall',
    // The order in the file decides.
    omitted: ['priority'],
    list: (config) =>
      ofType(config, 'rule').filter((rule) => !isBlacklist(rule) && !isParental(rule) && !isTwin(rule, config)),
    load: readKnown,
    read: (rule) => readFields(fields, rule),
    // The model has no zones: its rules are for all of them.
    saysMore: (rule) =>
      !/^\* \*?$/.test(`${textOf(rule, 'src')} ${textOf(rule, 'dest')}`) ||
      !/^(any)?$/.test(textOf(rule, 'family')) ||
      // fw4 ignores the ports of a rule for all protocols.
      hasConditionsBeyond(rule, [
        'src_ip',
        'dest_ip',
        ...(protocol.read(rule) === 'all' ? [] : ['src_port', 'dest_port']),
      ]),
    facts(rule, config, roles, readOnly) {
      if (readOnly) return factsOf(rule, roles)
      if (twinOf(rule, config)) return { ipv6Mac: twinMacOf(rule, config) }
      return rule.options.src_ip || rule.options.dest_ip ? { family: 'IPv4' } : undefined
    },
    create: (config) => addSection(config, 'rule', `${OWN_PREFIX}rule`, { src: '*' }),
    write(rule, changes, config, _, terminals) {
      writeFields(fields, rule, changes)
      // It would let the whole internet in, over IPv6 too, ahead of every zone's rules. 0.0.0.0/0 says so on purpose.
      const acceptsAnyone = targetOf(rule) === 'ACCEPT' && !rule.options.src_ip
      if (acceptsAnyone && ('action' in changes || 'sourceAddress' in changes))
        refuseField('sourceAddress', { code: 'required' })
      const keptMac = 'sourceAddress' in changes ? '' : twinMacOf(rule, config)
      setTwin(rule, config, keptMac || terminals.find(({ address }) => address === textOf(rule, 'src_ip'))?.mac)
    },
    remove: (rule, config) => setTwin(rule, config),
    applyOptions: (rules) => ({ needsNewConnection: rules.some(({ direction }) => direction === 'input') }),
  }),
}
