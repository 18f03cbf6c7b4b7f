import { judgeAll } from '../device/warnings'
import type { Check, Lookup, Warning } from '../model/check'
import { lanAddressing } from '../model/interfaces'
import type { Source } from '../model/resource'
import type { Described } from './description'
import type { PlanWarning } from './plan'
import type { RouterState } from './router-state'
import { labelOf } from './write'

const lookupIn = (state: RouterState) => (({ id }: Source) => state.get(id)?.value) as Lookup

const identityOf = ({ resource, row, code, subject }: Warning) => [resource.id, row?.id, code, subject].join()

/** What the checks newly find after the whole plan. Step by step, they would warn of what a later step mends. */
export function warningsBetween(
  before: RouterState,
  after: RouterState,
  checks: readonly Check[],
  catalogue: Map<string, Described>,
): PlanWarning[] {
  const foundIn = (state: RouterState) => judgeAll(checks, lookupIn(state), lookupIn(before))
  const known = new Set(foundIn(before).map(identityOf))
  const afterMove = new Map(before).set(lanAddressing.id, after.get(lanAddressing.id))
  const lasting = new Set(judgeAll(checks, lookupIn(after), lookupIn(afterMove)).map(identityOf))
  // The checks take an entry that has the router's new address for a terminal that is about to lose it.
  const followsRouter = (warning: Warning) =>
    warning.code === 'stranded' &&
    !lasting.has(identityOf(warning)) &&
    !JSON.stringify(before.get(warning.resource.id)?.value).includes(JSON.stringify(warning.subject))

  return foundIn(after)
    .filter((warning) => !known.has(identityOf(warning)) && !followsRouter(warning))
    .map(({ resource, code, row, subject, text }) => {
      const described = catalogue.get(resource.id)
      return {
        resource: resource.id,
        code,
        ...(row && described && { row: labelOf(described, row) }),
        ...(subject && { subject }),
        ...(text && { text }),
      }
    })
}
