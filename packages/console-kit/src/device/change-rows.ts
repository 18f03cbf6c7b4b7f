import { HAS_HELP } from '../host/brand-options'
import type { Collection, Row } from '../model/resource'
import { type Draft, differingFields, isSame } from '../model/schema'
import type { CallContext, Change, CollectionDriver } from './backend'
import { DeviceError } from './device-error'
import { cleanInput, problemsAt, readFresh, readRelated, refuseFields, refuseStrayFields, type Values } from './input'
import { isConcealed, pick, unkeptFields } from './kept-fields'
import { type Parts, type WriteOptions, writeAndReadBack } from './read-back'

type Rows<Fields> = Row<Fields>[]
type RowChange<Fields> = Change<Fields, Rows<Fields>>

/** Routers reuse ids, so the row must still be the one that the caller saw. */
function requireAsSeen<Fields>({ id: operation }: { id: string }, rows: Rows<Fields>, row: Row<Fields>) {
  if (!rows.some((other) => isSame(other, row))) throw new DeviceError('conflict', { operation })
  if (row.readOnly) throw new DeviceError('unsupported', { operation })
}

const countAlike = (
  resource: { secrets?: readonly string[] },
  rows: readonly object[],
  wanted: object,
  before?: object,
) => rows.filter((row) => !unkeptFields(resource, wanted, row, before).length).length

/** How adding and editing differ. */
interface RowSave<Fields> {
  /** The row as it was read. A new one has none. */
  readonly row?: Row<Fields>
  check(rows: Rows<Fields>): void
  send(driver: CollectionDriver<Fields>, context: CallContext, change: RowChange<Fields>): Promise<unknown>
}

async function saveRow<Fields, Related>(
  parts: Parts,
  resource: Collection<Fields, Related>,
  changes: Draft<Fields>,
  { row, check, send }: RowSave<Fields>,
  options?: WriteOptions<Rows<Fields>>,
): Promise<Rows<Fields>> {
  const blank = resource.blank as Values
  // A row as it was read may be handed back, id and all.
  refuseStrayFields(resource, changes, (key) => key === 'id' || key === 'facts' || Object.hasOwn(blank, key))
  const related = (options?.related as Related) ?? (await readRelated<Related>(parts.cache, resource))
  const readAt = Date.now()
  const current = await readFresh<Rows<Fields>>(parts.cache, resource)
  const { value: rows, choices, omitted = [] } = current
  check(rows)
  if (HAS_HELP) options?.onStored?.(rows)

  const fields = Object.keys(blank).filter((key) => !omitted.includes(key))
  const draft = pick({ ...(row ?? blank), ...changes }, fields) as Draft<Fields>
  const others = rows.filter(({ id }) => id !== row?.id)
  const context = { choices, others, related }
  const rules: Values = resource.rules?.(draft, context) ?? {}
  // A rule without one of its conditions catches more than was meant.
  const meant = differingFields(changes, blank).filter(
    (key) => !isSame((changes as Values)[key], (row as Values)?.[key]),
  )
  const absent = meant.filter((key) => omitted.includes(key))
  const idle = meant.filter((key) => rules[key] === false)
  refuseFields('unsupported', resource, absent, 'absent')
  refuseFields('invalid', resource, idle, 'inapplicable')

  const value = cleanInput(resource, draft, context, row) as Partial<Fields>
  // A router may leave a row's empty fields out, and filling one in is a change too.
  const changed = fields.filter((key) => !row || !isSame((value as Values)[key], (row as Values)[key]))
  const ownRow = (read: Rows<Fields>) => read.find(({ id }) => !others.some((other) => other.id === id))
  const driver = parts.link.driver<CollectionDriver<Fields>>(resource)

  return writeAndReadBack<Rows<Fields>>(
    parts,
    {
      resource,
      readAt,
      send: (call) => send(driver, call, { value, changed, current, seen: options?.seen }),
      verify(read) {
        const isThere = countAlike(resource, read, value, row) > countAlike(resource, others, value, row)
        // A row that changes its key is added before it is removed, and the removal may have been lost.
        const doubled = changed.length && read.length > rows.length && read.some((other) => isSame(other, row))
        if (isThere && !doubled) return undefined
        const kept = ownRow(read)
        return problemsAt(kept ? unkeptFields(resource, value, kept, row) : [], 'notKept') ?? {}
      },
      conceals: (read, acknowledged) => !acknowledged && isConcealed(resource, changed, ownRow(read)),
    },
    options,
  )
}

export const addRow = <Fields, Related>(
  parts: Parts,
  resource: Collection<Fields, Related>,
  fields: Draft<Fields>,
  options?: WriteOptions<Rows<Fields>>,
): Promise<Rows<Fields>> =>
  saveRow(
    parts,
    resource,
    fields,
    {
      check(rows) {
        if (rows.length >= (resource.maxRows ?? Infinity)) refuseFields('invalid', resource, ['rows'], 'full')
      },
      send: (driver, context, change) => driver.add(context, change),
    },
    options,
  )

export const editRow = <Fields, Related>(
  parts: Parts,
  resource: Collection<Fields, Related>,
  row: Row<Fields>,
  changes: Draft<Fields>,
  options?: WriteOptions<Rows<Fields>>,
): Promise<Rows<Fields>> =>
  saveRow(
    parts,
    resource,
    changes,
    {
      row,
      check: (rows) => requireAsSeen(resource, rows, row),
      send: (driver, context, change) => driver.update(context, change, row.id),
    },
    options,
  )

export async function removeRow<Fields, Related>(
  parts: Parts,
  resource: Collection<Fields, Related>,
  row: Row<Fields>,
  options?: WriteOptions<Rows<Fields>>,
): Promise<Rows<Fields>> {
  const current = await readFresh<Rows<Fields>>(parts.cache, resource)
  requireAsSeen(resource, current.value, row)
  const value = pick(row, Object.keys(resource.blank as object)) as Partial<Fields>
  const change = { value, changed: [], current, seen: options?.seen }
  const driver = parts.link.driver<CollectionDriver<Fields>>(resource)
  const alike = (rows: Rows<Fields>) => countAlike(resource, rows, value, row)

  return writeAndReadBack<Rows<Fields>>(
    parts,
    {
      resource,
      send: (context) => driver.remove(context, change, row.id),
      doubtsRefusal: true,
      verify: (read) => (alike(read) < alike(current.value) ? undefined : {}),
      conceals: () => false,
    },
    options,
  )
}
