import type { Snapshot } from '../device/backend'
import { filterFields } from '../model/schema'
import type { ConfigFields } from './config'
import type { Described } from './description'
import { judgeEntry } from './judge-entry'
import type { Skipped } from './plan'
import { type ResourcePlan, saysSame, type Write } from './write'

/**
 * One save of the fields that differ. A fault leaves the whole resource out, unless its field is dispensable: a WiFi
 * that is switched on without its new encryption would be open.
 */
function planOneSave(
  described: Described,
  wanted: ConfigFields,
  { value: stored, choices }: Snapshot<ConfigFields>,
  related: unknown,
): ResourcePlan {
  const resource = described.resource.id
  const absent = Object.keys(wanted).filter((field) => stored[field] === undefined)
  const skipped: Skipped[] = absent.map((field) => ({ resource, field, reason: 'unsupported' }))
  let changes = filterFields(wanted, (field, value) => !absent.includes(field) && !saysSame(value, stored[field]))

  function leaveOut(field: string, why: Pick<Skipped, 'reason' | 'problems'>) {
    skipped.push({ resource, field, ...why })
    changes = filterFields(changes, (other) => other !== field)
  }

  // Leaving one field out changes the rules for the others.
  for (;;) {
    const { value, problems, idle } = judgeEntry(described, { ...stored, ...changes }, { choices, related }, stored)
    const withoutEffect = idle.find((field) => field in changes)
    const dispensable = described.dispensable?.find((field) => field in changes && problems?.[field])
    if (dispensable) {
      leaveOut(dispensable, { reason: 'invalid', problems: { [dispensable]: problems?.[dispensable] } })
    } else if (problems) {
      return { writes: [], skipped: [...skipped, { resource, reason: 'invalid', problems }], after: stored }
    } else if (withoutEffect) {
      leaveOut(withoutEffect, { reason: 'inapplicable' })
    } else {
      const clean = filterFields(value, (field, next) => field in changes && !saysSame(next, stored[field]))
      const writes = Object.keys(clean).length ? [{ described, action: 'update' as const, stored, changes: clean }] : []
      return { writes, skipped, after: { ...stored, ...clean } }
    }
  }
}

/** Fields that the router shows only once their switch is on take a second save. */
export function planSettings(
  described: Described,
  wanted: ConfigFields,
  held: Snapshot<ConfigFields>,
  related: unknown,
): ResourcePlan {
  const first = planOneSave(described, wanted, held, related)
  const comesOn = (name?: string) => !!name && first.writes[0]?.changes[name] === true
  const revealed = filterFields(
    wanted,
    (field) => held.value[field] === undefined && comesOn(described.behind?.[field]),
  )
  if (!Object.keys(revealed).length) return first
  const stored = first.after as ConfigFields
  const second: Write = { described, action: 'update', stored, changes: revealed }
  return {
    writes: [...first.writes, second],
    skipped: first.skipped.filter(({ field = '' }) => !(field in revealed)),
    after: { ...stored, ...revealed },
  }
}
