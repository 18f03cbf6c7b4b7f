import type { ConsoleEndpoint } from '../../model/endpoint'
import { isInNetwork, parseIpOrCidr } from '../../model/parsers/ip'
import { parsePortRange, portsOverlap } from '../../model/parsers/port'
import { integer, optional } from '../../model/parsers/text'
import type { Collection, Settings } from '../../model/resource'

/** A packet filter rule. An empty address or port means any. */
export interface AclRule {
  enabled: boolean
  /** A lower number comes first. */
  priority: number | null
  action: 'accept' | 'reject' | 'drop'
  protocol: 'all' | 'tcp+udp' | 'tcp' | 'udp'
  /** `input` is traffic to the router itself; `forward` passes through it. */
  direction: 'input' | 'forward'
  sourceAddress: string
  sourcePort: string
  targetAddress: string
  targetPort: string
}

/** The `facts` of a read-only rule. An empty place is the router itself, and `*` is anywhere. */
export type ForeignRule = Record<'name' | 'action' | 'traffic' | 'from' | 'to', string> & { narrowed?: string }

/** The access control list. */
export const aclRules: Collection<AclRule> = {
  kind: 'collection',
  id: 'aclRules',
  blank: {
    enabled: true,
    priority: 100,
    action: 'reject',
    protocol: 'tcp+udp',
    direction: 'forward',
    sourceAddress: '',
    sourcePort: '',
    targetAddress: '',
    targetPort: '',
  },
  rules: ({ protocol }) => ({
    priority: integer(0, 999),
    sourceAddress: optional(parseIpOrCidr),
    sourcePort: protocol !== 'all' && optional(parsePortRange),
    targetAddress: optional(parseIpOrCidr),
    targetPort: protocol !== 'all' && optional(parsePortRange),
  }),
}

/** The switch that puts the whole list into force. */
export const aclSwitch: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'aclSwitch' }

/** Whether a rule could block the console. The browser cannot know its own address, so any source counts. */
export const mayBlockConsole = (rule: Partial<AclRule>, { address, port }: ConsoleEndpoint = {}): boolean =>
  rule.enabled !== false &&
  rule.direction === 'input' &&
  rule.action !== 'accept' &&
  rule.protocol !== 'udp' &&
  (!rule.targetAddress || !address || isInNetwork(address, rule.targetAddress)) &&
  // Behind a proxy, the page's port is not the router's.
  (!rule.targetPort || [80, 443, port].some((web) => web && portsOverlap(`${web}`, rule.targetPort ?? '')))
