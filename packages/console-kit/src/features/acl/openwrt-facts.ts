import { type Roles, zoneAlias } from '../../backends/openwrt/roles'
import { hasConditionsBeyond, targetOf } from '../../backends/openwrt/subjects/firewall-fields'
import { itemsOf, type Section, textOf } from '../../backends/openwrt/uci'
import type { ForeignRule } from './model'

const words = (...parts: string[]): string => parts.filter(Boolean).join(' ')

/** The parts of a sentence about a rule that the form cannot edit. */
export function factsOf(rule: Section, roles: Roles): ForeignRule {
  const place = (side: string) =>
    words(
      zoneAlias(textOf(rule, side), roles).replace(/^[lw]an$/, (zone) => zone.toUpperCase()),
      textOf(rule, `${side}_ip`),
    )
  const hasOneType = itemsOf(rule, 'icmp_type').length === 1
  return {
    name: textOf(rule, 'name'),
    action: targetOf(rule).toLowerCase(),
    traffic: words(
      textOf(rule, 'family').replace(/^ip|^any/, 'IP'),
      itemsOf(rule, 'proto').join('+').toUpperCase() || 'TCP+UDP',
      hasOneType ? textOf(rule, 'icmp_type') : itemsOf(rule, 'dest_port').join(', '),
    ),
    from: place('src'),
    to: place('dest'),
    ...(hasConditionsBeyond(rule, ['src_ip', 'dest_ip', 'dest_port', hasOneType ? 'icmp_type' : '']) && {
      narrowed: 'yes',
    }),
  }
}
