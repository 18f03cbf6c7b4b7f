import type { CallContext, CommandDriver, ReadingDriver } from '../../device/backend'
import { DeviceError, ifSupported } from '../../device/device-error'
import { decodeFields, encodeFields, type Fields, itemsOf } from './codecs'
import { type Call, isRecord, type Operation, payloadOf, type WireFields } from './operation'

/** What a binding sends, as data. Documentation and `router-console check` walk it. */
export interface Table {
  readonly read?: Operation
  readonly write?: Operation
  readonly fields?: object
  /** Where a reply keeps its rows, if it has rows. */
  readonly rows?: string
  /** The other operations, and the bindings that this one is made of. */
  readonly parts?: readonly (Operation | Table | undefined)[]
}

/** How one resource maps to the wire. */
export interface Binding<Driver> extends Table {
  connect(call: Call, secrets?: readonly string[]): Driver
}

/** A reply with none of the expected fields must never become a blank form that is then saved over real settings. */
export function requireFields<Value>(operation: Operation, fields: Fields<Value>, wire: WireFields): WireFields {
  if (Object.keys(decodeFields(fields, wire)).length) return wire
  throw new DeviceError('unsupported', { operation: operation.name })
}

/** The rows under `key`, beside `code` or inside `data`. */
export function rowsOf<Value>(
  operation: Operation,
  fields: Fields<Value>,
  reply: WireFields,
  key = 'data',
): WireFields[] {
  const holder = key in reply ? reply : payloadOf(reply)
  if (!(key in holder)) throw new DeviceError('unsupported', { operation: operation.name })
  const raw = holder[key]
  // A lone row may come without its array.
  const items = isRecord(raw) && Object.keys(decodeFields(fields, raw)).length ? [raw] : itemsOf(raw)
  const rows = items.filter(isRecord)
  // A list that we cannot read must not pass for an empty one.
  if (items.length) requireFields(operation, fields, Object.assign({}, ...rows.slice(0, 100)))
  return rows
}

/** A reading from the fields of one reply. */
export const reading = <Value>(read: Operation, fields: Fields<Value>): Binding<ReadingDriver<Value>> => ({
  read,
  fields,
  connect: (call) => ({
    read: async (context) => ({
      value: decodeFields(fields, requireFields(read, fields, payloadOf(await call(context, read))), true) as Value,
    }),
  }),
})

/** A reading from the rows of one reply. */
export const listing = <Value>(
  read: Operation,
  fields: Fields<Value>,
  rows = 'data',
): Binding<ReadingDriver<Value[]>> => ({
  read,
  fields,
  rows,
  connect: (call) => ({
    read: async (context) => ({
      value: rowsOf(read, fields, await call(context, read), rows).map(
        (row) => decodeFields(fields, row, true) as Value,
      ),
    }),
  }),
})

/** A reading made of several. A part that the router lacks is `undefined`; without any, it fails as the first did. */
export const joined = <Parts extends unknown[], Value>(
  parts: { [Index in keyof Parts]: Binding<ReadingDriver<Parts[Index]>> },
  join: (...values: Partial<Parts>) => Value,
): Binding<ReadingDriver<Value>> => ({
  parts,
  connect: (call) => ({
    async read(context) {
      const reads = parts.map((part) => part.connect(call).read(context))
      const snapshots = await Promise.all(reads.map((read) => ifSupported(read)))
      if (!snapshots.some(Boolean)) await reads[0]
      return { value: join(...(snapshots.map((snapshot) => snapshot?.value) as Partial<Parts>)) }
    },
  }),
})

/** Sends an operation within one run of a command. */
export type Send = (operation: Operation, fields?: WireFields) => Promise<WireFields>

/** A command that takes several steps, or shapes its own request. `parts` lists what it may send. */
export const procedure = <Input, Output = void>(
  parts: readonly Operation[],
  run: (send: Send, input: Input, context: CallContext) => Promise<Output>,
): Binding<CommandDriver<Input, Output>> => ({
  parts,
  connect: (call) => ({
    run: (context, input) => run((operation, fields) => call(context, operation, fields), input, context),
  }),
})

/** A command that is one operation. */
export const command = <Input = void, Output = void>(
  operation: Operation,
  fields: Fields<Input> = {} as Fields<Input>,
  decode?: (reply: WireFields) => Output,
): Binding<CommandDriver<Input, Output>> =>
  procedure([operation], async (send, input) => {
    const reply = await send(operation, encodeFields(fields, input as Partial<Input>))
    return decode?.(reply) as Output
  })

/** A command that uploads `input.file`, then has the router act on it. */
export const upload = <Input extends { file: File | null }>(
  transfer: Operation,
  execute: Operation,
  fields: Fields<Input>,
): Binding<CommandDriver<Input, void>> =>
  procedure([transfer, execute], async (send, input, context) => {
    await send(transfer, { file: input.file })
    context.signal?.throwIfAborted()
    context.progress({ phase: 'apply' })
    await send(execute, encodeFields(fields, input))
  })

/** Bindings by the id of their resource. */
export type Bindings = Readonly<Record<string, Binding<object>>>
