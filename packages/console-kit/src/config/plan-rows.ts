import type { Snapshot } from '../device/backend'
import { pick } from '../device/kept-fields'
import type { Problems } from '../model/problem'
import type { Collection } from '../model/resource'
import { filterFields } from '../model/schema'
import type { ConfigFields } from './config'
import type { Described } from './description'
import { judgeEntry } from './judge-entry'
import { keepOrder, matchAnywhere, matchInOrder, type StoredRow, type WantedRow } from './match-rows'
import type { Skipped } from './plan'
import { keyOf, labelOf, type ResourcePlan, saysSame, type Write } from './write'

/** One list on one router. */
interface List extends Snapshot<StoredRow[]> {
  readonly described: Described<Collection<ConfigFields>>
  readonly related: unknown
  /** A new row, with the fields that this router has. */
  readonly blank: ConfigFields
}

type Refusal = Pick<Skipped, 'reason' | 'problems'>

/** A row that is to be added or changed, as it will be. */
interface Target extends WantedRow {
  readonly row: StoredRow
}

const withoutOmitted = (fields: ConfigFields, omitted?: readonly string[]) =>
  filterFields(fields, (field) => !omitted?.includes(field))

function byRank<Entry extends ConfigFields>({ described }: List, rows: readonly Entry[]): Entry[] {
  const { rank, resource } = described
  const rankOf = (row: ConfigFields) => Number(rank ? (row[rank] ?? resource.blank[rank]) : 0)
  return [...rows].sort((a, b) => rankOf(a) - rankOf(b))
}

/** What a config's row says in the router's own spelling, so that `aa-bb-…` finds `AA:BB:…`. */
function cleanRow({ described, blank, choices, related }: List, written: ConfigFields): ConfigFields {
  const { value, idle } = judgeEntry(described, { ...blank, ...written }, { choices, related })
  const isSaid = (field: string) =>
    field in written || keyOf(described).includes(field) || !saysSame(value[field], blank[field])
  // Cleaning would drop a port that does not apply, and the rule would then catch more than was meant.
  return { ...filterFields(value, isSaid), ...pick(written, idle) }
}

function refusalOf(list: List, { row, fields, stored }: Target, others: readonly StoredRow[]): Refusal | undefined {
  const { described, blank, choices, related, omitted } = list
  const isMeant = (field: string) => field in fields && !saysSame(fields[field], described.resource.blank[field])
  if (omitted?.some(isMeant) || (!stored && described.fixedRows)) return { reason: 'unsupported' }
  if (!stored && others.length >= (described.resource.maxRows ?? Infinity)) return { reason: 'full' }
  const draft = pick(row, Object.keys(blank)) as ConfigFields
  const { problems, idle } = judgeEntry(described, draft, { choices, related, others }, stored)
  const inapplicable: Problems = Object.fromEntries(
    idle.filter(isMeant).map((field) => [field, { code: 'inapplicable' }]),
  )
  const all = { ...problems, ...inapplicable }
  return Object.keys(all).length ? { reason: 'invalid', problems: all } : undefined
}

/** The targets that the list cannot hold in the end. A refused edit leaves its old row, which may refuse others. */
function refusalsAmong(list: List, targets: readonly Target[], staying: readonly StoredRow[]): Map<Target, Refusal> {
  const rows = staying.filter((row) => !targets.some(({ stored }) => stored === row))
  for (const target of targets) {
    const refusal = refusalOf(list, target, rows)
    if (refusal) {
      const rest = targets.filter((other) => other !== target)
      return new Map([[target, refusal], ...refusalsAmong(list, rest, staying)])
    }
    rows.push(target.row)
  }
  return new Map()
}

const changesOf = ({ fields, stored }: WantedRow) =>
  filterFields(fields, (field, value) => !saysSame(value, stored?.[field]))

/** Orders the writes so that the list is valid after each. Of two rows that swap a port, one is removed and added again. */
function schedule(list: List, targets: readonly Target[], staying: readonly StoredRow[]): Write[] {
  const { described, blank } = list
  const writes: Write[] = []
  const edits = targets.filter(({ stored }) => stored)
  const additions = targets.filter(({ stored }) => !stored)
  let rows = staying
  const othersOf = ({ stored }: Target) => rows.filter((row) => row !== stored)

  while (edits.length) {
    const possible = edits.findIndex((edit) => !refusalOf(list, edit, othersOf(edit)))
    const [edit] = edits.splice(Math.max(possible, 0), 1) as [Target]
    if (possible >= 0) {
      writes.push({ described, action: 'edit', stored: edit.stored, changes: changesOf(edit) })
      rows = [...othersOf(edit), edit.row]
    } else {
      writes.push({ described, action: 'remove', stored: edit.stored, changes: {} })
      rows = othersOf(edit)
      additions.push(edit)
    }
  }
  for (const { row } of additions)
    writes.push({ described, action: 'add', changes: pick(row, Object.keys(blank)) as ConfigFields })
  return writes
}

/** Adds the rows that the router lacks, changes those that differ, and with `prune` removes the rest. */
export function planRows(
  described: Described<Collection<ConfigFields>>,
  written: readonly ConfigFields[],
  held: Snapshot<StoredRow[]>,
  related: unknown,
  prune: boolean,
): ResourcePlan {
  const { rank, resource } = described
  const list: List = { ...held, described, related, blank: withoutOmitted(resource.blank, held.omitted) }
  const own = held.value.filter(({ readOnly }) => !readOnly)
  const actsInOrderAdded = !!rank && !!held.omitted?.includes(rank)

  const wanted = byRank(list, written).map((row) => cleanRow(list, withoutOmitted(row, actsInOrderAdded ? [rank] : [])))
  const match = actsInOrderAdded && prune ? matchInOrder : matchAnywhere
  const matched = match(wanted, own, keyOf(described))
  const unwanted =
    prune && !described.fixedRows ? own.filter((row) => !matched.some(({ stored }) => stored === row)) : []
  const staying = held.value.filter((row) => !unwanted.includes(row))

  const targets = matched
    .filter((row) => !row.stored || Object.keys(changesOf(row)).length)
    .map((row, index) => ({ ...row, row: { id: `new-${index}`, ...(row.stored ?? list.blank), ...row.fields } }))
  const refusals = refusalsAmong(list, targets, staying)
  const skipped: Skipped[] = [...refusals].map(([{ row }, refusal]) => ({
    resource: resource.id,
    row: labelOf(described, row),
    ...refusal,
  }))
  // A refused row may be what replaces an unwanted one, such as a renamed network whose password the config lacks.
  const mayBeReplaced = unwanted.length > 0 && (!described.key || !!resource.secrets?.length)
  // Ranked rules work together: a block without the exception before it could shut everyone out.
  if ((rank || mayBeReplaced) && refusals.size)
    return { writes: [], skipped: [...skipped, { resource: resource.id, reason: 'invalid' }], after: held.value }
  if (actsInOrderAdded && !keepOrder(matched, own)) skipped.push({ resource: resource.id, reason: 'order' })

  const accepted = targets.filter((target) => !refusals.has(target))
  // The last to act goes first, so that no block outlives its exception.
  const removals = byRank(list, unwanted)
    .reverse()
    .map((stored): Write => ({ described, action: 'remove', stored, changes: {} }))
  const after = [
    ...staying.map((row) => accepted.find(({ stored }) => stored === row)?.row ?? row),
    ...accepted.filter(({ stored }) => !stored).map(({ row }) => row),
  ]
  return { writes: [...removals, ...schedule(list, accepted, staying)], skipped, after }
}
