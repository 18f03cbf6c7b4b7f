import type { ConsoleEndpoint } from '../../model/endpoint'
import type { Row } from '../../model/resource'
import { isSame } from '../../model/schema'
import { type AclRule, mayBlockConsole } from './model'

export type Risk = 'lockOut' | 'blocksAll' | 'dropsPorts'

type Rule = Row<AclRule>

export const inOrder = (rules: readonly Rule[]): Rule[] =>
  [...rules].sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0))

/** A rule without its place in the list. */
const effectOf = (rule?: Rule) => rule && { ...rule, priority: 0 }

/** The rules before this one that may let the browser in. */
function shieldsOf({ id }: Rule, rules: readonly Rule[], endpoint?: ConsoleEndpoint) {
  const ordered = inOrder(rules)
  const earlier = ordered.slice(0, ordered.map((rule) => rule.id).indexOf(id))
  return earlier
    .filter((rule) => rule.action === 'accept' && mayBlockConsole({ ...rule, action: 'drop' }, endpoint))
    .map(effectOf)
}

const hasPorts = (rule?: Rule) => !!(rule?.sourcePort || rule?.targetPort)

export const blocksAll = (rule?: Rule) =>
  !!rule &&
  rule.enabled !== false &&
  rule.action !== 'accept' &&
  !rule.sourceAddress &&
  !rule.targetAddress &&
  !hasPorts(rule)

/** What one rule risks in the list `after` a change, and did not `before` it. */
export function risksOf(
  rule: Rule,
  after: readonly Rule[],
  before: readonly Rule[],
  endpoint?: ConsoleEndpoint,
): Risk[] {
  const stored = before.find(({ id }) => id === rule.id)
  const losesShield = () => {
    const shields = shieldsOf(rule, after, endpoint)
    return shieldsOf(rule, before, endpoint).some((old) => !shields.some((shield) => isSame(shield, old)))
  }
  const risks: (Risk | false)[] = [
    blocksAll(rule) && !blocksAll(stored) && 'blocksAll',
    rule.protocol === 'all' && stored?.protocol !== 'all' && hasPorts(stored) && 'dropsPorts',
    mayBlockConsole(rule, endpoint) && (!isSame(effectOf(rule), effectOf(stored)) || losesShield()) && 'lockOut',
  ]
  return risks.filter((risk) => risk !== false)
}
