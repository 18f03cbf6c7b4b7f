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
import { addSection, OWN_PREFIX, ofType, setOption, textOf } from '../../backends/openwrt/uci'
import type { AclRule } from './model'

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

export const bindings: Subjects = {
  aclRules: collection<AclRule>({
    config: 'firewall',
    // The order in the file decides.
    omitted: ['priority'],
    list: (config) => ofType(config, 'rule').filter((rule) => !isBlacklist(rule) && !isParental(rule)),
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
    create: (config) => addSection(config, 'rule', `${OWN_PREFIX}rule`, { src: '*' }),
    write(rule, changes) {
      writeFields(fields, rule, changes)
      // It would let the whole internet in, over IPv6 too, ahead of every zone's rules. 0.0.0.0/0 says so on purpose.
      const acceptsAnyone = targetOf(rule) === 'ACCEPT' && !rule.options.src_ip
      if (acceptsAnyone && ('action' in changes || 'sourceAddress' in changes))
        refuseField('sourceAddress', { code: 'required' })
    },
    applyOptions: (rules) => ({ needsNewConnection: rules.some(({ direction }) => direction === 'input') }),
  }),
}
