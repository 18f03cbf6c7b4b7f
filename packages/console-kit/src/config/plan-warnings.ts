import { judgeAll } from '../device/warnings'
import type { Check, Lookup, Warning } from '../model/check'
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
  return foundIn(after)
    .filter((warning) => !known.has(identityOf(warning)))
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
