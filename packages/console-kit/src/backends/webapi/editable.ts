import type { CallContext, Change, CollectionDriver, SettingsDriver } from '../../device/backend'
import { DeviceError, ifSupported, isLostReply } from '../../device/device-error'
import { retrying } from '../../device/timing'
import type { Row } from '../../model/resource'
import type { Choice, Choices } from '../../model/schema'
import { randomId } from '../random-id'
import { type Binding, requireFields, rowsOf } from './binding'
import { type Codec, decodeFields, encodeFields, type Fields } from './codecs'
import { type Call, type Operation, payloadOf, type WireFields } from './operation'

interface EditableTable<Value> {
  readonly read: Operation
  readonly write: Operation
  readonly fields: Fields<Value>
  /** The wire lists that narrow a field's choices. */
  readonly choices?: { readonly [Key in keyof Value]?: Codec<readonly Choice[]> }
}

function decodeChoices<Value>({ choices = {} }: EditableTable<Value>, wire: WireFields): Choices {
  const decoded = decodeFields<Record<string, readonly Choice[]>>(choices, wire)
  return Object.fromEntries(Object.entries(decoded).filter(([, values]) => values?.length))
}

/** The request for a change: what was read, with the changed fields written over it. */
function encodeChange<Value, Read>(
  { fields, choices = {} }: EditableTable<Value>,
  { value, changed }: Change<Value, Read>,
  read: WireFields = {},
  secrets: readonly string[] = [],
): WireFields {
  const wire = encodeFields(fields, value, changed, read)
  const unsent = [
    // Sending back a secret that was read as empty would erase it.
    ...secrets.flatMap((key) =>
      value[key as keyof Value] || changed.includes(key) ? [] : (fields[key as keyof Value]?.names ?? []),
    ),
    ...Object.values<Codec<unknown> | undefined>(choices).flatMap((list) => list?.names ?? []),
    ...Object.keys(read).filter((name) => /^(?!select_).*_list$/.test(name) && !isKnown(fields, name)),
  ]
  for (const name of unsent) delete wire[name]
  return wire
}

const isKnown = (fields: object, name: string): boolean =>
  Object.values<Codec<unknown>>({ ...fields }).some(({ names }) => names.includes(name))

interface SettingsTable<Value> extends EditableTable<Value> {
  /** Where the lists of choices come from, if not from `read`. The router may lack it. */
  readonly readChoices?: Operation
}

/** Settings that one operation reads and one saves. */
export const settings = <Value>(table: SettingsTable<Value>): Binding<SettingsDriver<Value>> => ({
  ...table,
  parts: [table.readChoices],
  connect: (call, secrets) => ({
    async read(context) {
      const { read, readChoices, fields } = table
      // The settings are usable without the lists, also on a router that answers for them with an error page.
      const lists = readChoices && (await ifSupported(call(context, readChoices), 'malformed'))
      // A save sends these back, so they are read last.
      const wire = requireFields(read, fields, payloadOf(await call(context, read)))
      return {
        value: decodeFields(fields, wire),
        revision: wire,
        choices: decodeChoices(table, lists ? payloadOf(lists) : wire),
      }
    },
    write: (context, change) =>
      call(context, table.write, encodeChange(table, change, change.current.revision as WireFields, secrets)),
  }),
})

interface CollectionTable<Value> extends EditableTable<Value> {
  /** The wire field that identifies a row. The default is `name`; if no model field holds it, new rows get one. */
  readonly key?: string
  /** The default is `write` with the row's key and `name_delete`. */
  readonly remove?: readonly [Operation, (key: unknown) => WireFields]
}

/** A list whose rows are saved one at a time. Saving under a key that exists replaces that row. */
export const collection = <Value>(table: CollectionTable<Value>): Binding<CollectionDriver<Value>> => {
  const { read, write, fields, key = 'name' } = table
  const [removal, removalFields] = table.remove ?? [write, (name) => ({ [key]: name, name_delete: '1' })]
  type RowChange = Change<Value, Row<Value>[]>
  const wireRows = ({ current }: RowChange) => current.revision as Map<string, WireFields>

  function connect(call: Call, secrets?: readonly string[]): CollectionDriver<Value> {
    const remove = (context: CallContext, change: RowChange, id: string) =>
      call(context, removal, removalFields(wireRows(change).get(id)?.[key]))

    /** A new key makes a new row. The old one goes second, so that a failure loses nothing. */
    async function rename(context: CallContext, wire: WireFields, oldKey: unknown) {
      const readKeys = async () =>
        rowsOf(read, fields, await retrying(() => call(context, read))).map((row) => row[key])
      // Even a refusal may be of a copy that the browser sent, so the list has the last word.
      const discard = (unwanted: unknown) =>
        call(context, removal, removalFields(unwanted)).catch(async (error) => {
          if ((await readKeys()).includes(unwanted)) throw error
        })

      await call(context, write, wire).catch(async (error) => {
        // The router may store the key in another case.
        const isNewKey = (held: unknown) => held !== oldKey && `${held}`.toLowerCase() === `${wire[key]}`.toLowerCase()
        if (!isLostReply(error) || !(await readKeys()).some(isNewKey)) throw error
      })
      await retrying(() => discard(oldKey)).catch(async (error) => {
        // Side by side, the two would refuse every further save. But a lost removal may yet arrive, and leave neither.
        const isUndone =
          error.kind === 'rejected' &&
          (await discard(wire[key]).then(
            () => true,
            () => false,
          ))
        throw isUndone ? error : new DeviceError('interrupted', error)
      })
    }

    return {
      async read(context) {
        const reply = await call(context, read)
        const revision = new Map<string, WireFields>()
        const rows = rowsOf(read, fields, reply)
        const keys = new Map<unknown, number>()
        for (const row of rows) keys.set(row[key], (keys.get(row[key]) ?? 0) + 1)
        const value = rows.map((row, index) => {
          // A row without a key of its own cannot be addressed without hitting another.
          const addressable = row[key] && typeof row[key] !== 'object' && keys.get(row[key]) === 1
          const id = addressable ? `${row[key]}` : `#${index}`
          revision.set(id, row)
          return { ...decodeFields(fields, row), id, ...(!addressable && { readOnly: true }) }
        })
        const omitted = Object.keys(fields).filter((field) => rows.length && !value.some((row) => field in row))
        return { value, revision, omitted, choices: decodeChoices(table, { ...reply, data: undefined }) }
      },

      // A name that two administrators chose at once would make one row replace the other.
      add: (context, change) => call(context, write, { [key]: `rule${randomId()}`, ...encodeChange(table, change) }),

      async update(context, change, id) {
        const before = wireRows(change).get(id)
        const wire = encodeChange(table, change, before, secrets)
        await (wire[key] === before?.[key] ? call(context, write, wire) : rename(context, wire, before?.[key]))
      },

      remove,
    }
  }
  return { ...table, rows: 'data', parts: [removal], connect }
}
