import { isSame } from '../model/schema'
import type { ConfigFields } from './config'
import { type Described, fieldNamesOf, isSecret } from './description'
import type { FieldChange, PlanStep, Skipped } from './plan'

/** A step as it is carried out, secrets and all. */
export interface Write {
  readonly described: Described
  readonly action: PlanStep['action']
  /** The settings or the row as they were read. A new row has none. */
  readonly stored?: ConfigFields
  readonly changes: ConfigFields
  /** The LAN that it was checked against, if the router has yet to move there. */
  readonly related?: unknown
}

/** The plan for one resource. */
export interface ResourcePlan {
  readonly writes: readonly Write[]
  readonly skipped: readonly Skipped[]
  /** The resource's value once the writes are done. */
  readonly after: unknown
}

/** A value without what routers normalise: the order of a list, line ends, a `/32`. */
function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essenceOf).sort()
  if (typeof value !== 'string') return value
  return value.includes('\n') ? value.replaceAll('\r', '').trim() : value.replace(/^(\d+(\.\d+){3})\/32$/, '$1')
}

/** Whether two values say the same. A router may leave an empty field of a row out. */
export const saysSame = (a: unknown, b: unknown): boolean => isSame(essenceOf(a ?? ''), essenceOf(b ?? ''))

/** A config need not hold the secrets, so they cannot tell rows apart. */
export const keyOf = (described: Described): readonly string[] =>
  described.key ?? fieldNamesOf(described)?.filter((field) => !isSecret(described, field)) ?? []

export const labelOf = (described: Described, row: ConfigFields): string =>
  keyOf(described)
    .filter((field) => !isSecret(described, field))
    .map((field) => `${row[field] ?? ''}`)
    .filter(Boolean)
    .join(' ')

function changesOf({ described, action, stored, changes }: Write): FieldChange[] {
  const isWholeRow = action === 'add' || action === 'remove'
  const isFilled = (field: string) => !saysSame((stored ?? changes)[field], '')
  const fields = isWholeRow ? (fieldNamesOf(described) ?? []).filter(isFilled) : Object.keys(changes)
  return fields.map((field) => {
    if (isSecret(described, field, stored?.[field], changes[field])) return { field, secret: true }
    return { field, ...(stored && { from: stored[field] }), ...(action !== 'remove' && { to: changes[field] }) }
  })
}

/** What may be shown of a write. */
export function stepOf(write: Write): PlanStep {
  const { described, action, stored, changes } = write
  return {
    resource: described.resource.id,
    action,
    ...(action !== 'update' && { row: labelOf(described, stored ?? changes) }),
    changes: changesOf(write),
    disruptive: !!described.disruptive,
  }
}
