import type { Problems } from '../model/problem'
import type { Collection, Command, Row, Settings } from '../model/resource'
import {
  type Draft,
  differingFields,
  filterFields,
  isSame,
  type RuleContext,
  type Schema,
  validate,
} from '../model/schema'
import { type SystemInfo, systemInfo } from '../model/system'
import type { CallContext, CollectionDriver, CommandDriver, SettingsDriver, Snapshot } from './backend'
import { DeviceError, ifSupported, isLostReply, toDeviceError } from './device-error'
import type { CallOptions } from './link'
import { type Parts, writeAndReadBack } from './read-back'

/** What a caller can add to a save. */
export interface WriteOptions<Value> extends CallOptions {
  /** What the user was looking at. The save is refused if a field that they changed has moved since. */
  seen?: Snapshot<Value>
}

const flag = (fields: readonly string[], code: string): Problems | undefined =>
  fields.length ? Object.fromEntries(fields.map((field) => [field, { code }])) : undefined

/** The clean form of a draft, or an `invalid` error that names each field at fault. */
export async function cleanInput<Value, Related>(
  { cache }: Parts,
  schema: Schema<Value, Related>,
  draft: Draft<Value>,
  context?: RuleContext<Value, Related>,
  stored?: Partial<Value>,
): Promise<Value> {
  // A router may lack the other resource. Any other failure must not let a value through unchecked.
  const related = schema.related && (await ifSupported(cache.read<Related>(schema.related)))
  const { value, problems } = validate(schema, draft, { ...context, related: related?.value }, stored)
  if (Object.keys(problems).length) throw new DeviceError('invalid', { operation: schema.id, problems })
  return value
}

type Values = Readonly<Record<string, unknown>>

/** A value without what routers normalise: letter case, line ends, outer spaces, a `/32`, the order of a list. */
const loosely = (value: unknown): unknown =>
  Array.isArray(value)
    ? value.map(loosely).sort()
    : typeof value === 'string'
      ? value
          .toLowerCase()
          .replace(/\r|\/32$/g, '')
          .trim()
      : value

/** The fields that the router did not keep. It may hide a secret, or normalise anything else. */
const unkeptFields = ({ secrets }: Pick<Schema<unknown>, 'secrets'>, wanted: object, read: object, before?: object) =>
  differingFields(wanted, read).filter((key) => {
    const [asked, kept, old] = [wanted, read, before].map((value) => (value as Values | undefined)?.[key])
    if (secrets?.includes(key)) return kept
    // A text that has not moved was ignored, however close it is.
    return kept === old || !isSame(loosely(asked), loosely(kept))
  })

const pick = (value: object, fields: readonly string[]): object => filterFields(value, (key) => fields.includes(key))

/** Whether a change is only to secrets that the router reads back as blank. */
const isConcealed = ({ secrets }: Pick<Schema<unknown>, 'secrets'>, changed: readonly string[], read?: object) =>
  changed.length > 0 && changed.every((key) => secrets?.includes(key) && !(read as Values | undefined)?.[key])

export async function updateSettings<Value, Related>(
  parts: Parts,
  resource: Settings<Value, Related>,
  changes: Draft<Value>,
  options?: WriteOptions<Partial<Value>>,
): Promise<Partial<Value>> {
  const current = await parts.cache.read<Partial<Value>>(resource, true)
  const stored = current.value
  const seen = options?.seen
  const absent = Object.keys(changes).filter((key) => stored[key as keyof Value] === undefined)
  if (absent.length) throw new DeviceError('unsupported', { operation: resource.id, problems: flag(absent, 'absent') })

  const draft = { ...stored, ...changes }
  const rules: Values = resource.rules?.(draft, current) ?? {}
  // Validation would drop such a change, and the save would then claim success.
  const idle = flag(
    differingFields(changes, stored).filter((key) => rules[key] === false),
    'inapplicable',
  )
  if (idle) throw new DeviceError('invalid', { operation: resource.id, problems: idle })

  const value: Partial<Value> = await cleanInput(parts, resource, draft, current, stored)
  const changed = differingFields(value, stored)
  const moved = flag(differingFields(pick(seen?.value ?? {}, changed), stored), 'moved')
  if (moved) throw new DeviceError('conflict', { operation: resource.id, problems: moved })
  let expected = value

  return writeAndReadBack<Partial<Value>>(
    parts,
    {
      resource,
      disruption: resource.disruption?.(value, stored),
      async send(context) {
        const driver = parts.link.driver<SettingsDriver<Value>>(resource)
        const outcome = await driver.write(context, { value, changed, current, seen })
        expected = { ...value, ...(outcome as { normalized?: Partial<Value> } | undefined)?.normalized }
      },
      verify: (read) => flag(unkeptFields(resource, pick(expected, changed), read, stored), 'notKept'),
      conceals: (read) => isConcealed(resource, changed, read),
    },
    options,
  )
}

/** Adds a row (no `row`), changes one, or removes one (no `changes`). */
export async function changeRow<Fields, Related>(
  parts: Parts,
  resource: Collection<Fields, Related>,
  row: Row<Fields> | undefined,
  changes: Draft<Fields> | undefined,
  options?: WriteOptions<Row<Fields>[]>,
): Promise<Row<Fields>[]> {
  const current = await parts.cache.read<Row<Fields>[]>(resource, true)
  const { value: rows, choices, omitted = [] } = current
  const { id: operation, maxRows = Infinity, blank } = resource
  // Routers reuse ids, so the row must still be the one that the caller saw.
  if (row && !rows.some((other) => isSame(other, row))) throw new DeviceError('conflict', { operation })
  if (row?.readOnly) throw new DeviceError('unsupported', { operation })
  if (!row && rows.length >= maxRows) throw new DeviceError('invalid', { operation, problems: flag(['rows'], 'full') })

  const fields = Object.keys(blank as object).filter((key) => !omitted.includes(key))
  const draft = pick({ ...(row ?? blank), ...changes }, fields) as Draft<Fields>
  const others = rows.filter(({ id }) => id !== row?.id)
  const value = (
    changes ? await cleanInput(parts, resource, draft, { choices, others }, row) : draft
  ) as Partial<Fields>
  // A router may leave a row's empty fields out, and filling one in is a change too.
  const changed = row ? fields.filter((key) => !isSame((value as Values)[key], (row as Values)[key])) : fields
  const change = { value, changed, current, seen: options?.seen }
  const matches = (list: Row<Fields>[]) =>
    list.filter((other) => !unkeptFields(resource, value, other, row).length).length
  const ownRow = (list: Row<Fields>[]) => list.find(({ id }) => !others.some((other) => other.id === id))
  const driver = parts.link.driver<CollectionDriver<Fields>>(resource)

  return writeAndReadBack<Row<Fields>[]>(
    parts,
    {
      resource,
      send: (context) =>
        row ? driver[changes ? 'update' : 'remove'](context, change, row.id) : driver.add(context, change),
      doubtsRefusal: !changes,
      verify(read) {
        // A row that changes its key is added before it is removed, and the removal may have been lost.
        const doubled = read.length > rows.length && read.some((other) => isSame(other, row))
        if (changes ? matches(read) > matches(others) && !doubled : matches(read) <= matches(others)) return undefined
        const kept = changes && ownRow(read)
        return flag(kept ? unkeptFields(resource, value, kept, row) : [], 'notKept') ?? {}
      },
      conceals: (read) => isConcealed(resource, changed, ownRow(read)),
    },
    options,
  )
}

export async function runCommand<Input, Output>(
  parts: Parts,
  command: Command<Input, Output>,
  input: Input,
  { signal, onProgress }: CallOptions = {},
): Promise<Output> {
  const { link, cache, operations } = parts
  const { restart, harmless, shownBy } = command
  // A second restart could cut the power to a router that is writing its flash.
  if (restart && link.isWaiting()) throw new DeviceError('interrupted', { operation: command.id, code: '-8' })
  const value = await cleanInput(parts, command, { ...command.blank, ...input } as Draft<Input>)
  const before = restart === 'upgrade' ? await cache.read<SystemInfo>(systemInfo) : undefined
  let uploading = false
  let startedAt = Date.now()
  let output: Output | undefined

  async function send(context: CallContext) {
    output = await link.driver<CommandDriver<Input, Output>>(command).run(context, value)
  }

  if (shownBy) {
    const isDone = (read: never) => command.isDone?.(value, read)
    await writeAndReadBack<never>(
      parts,
      {
        resource: shownBy,
        send,
        verify: (read) => (isDone(read) === false ? {} : undefined),
        conceals: (read) => isDone(read) === undefined,
      },
      { signal, onProgress },
    )
    return output as Output
  }

  // An upload fills the line and a format keeps the router busy, so polls that fail meanwhile prove nothing.
  const dropouts = Number(!harmless)
  link.expectedDropouts += dropouts
  try {
    await link.call(send, {
      signal,
      onProgress(progress) {
        uploading = progress.phase === 'upload'
        startedAt = Date.now()
        onProgress?.(progress)
      },
    })
    // Without a reply, the restart counts from the request: it may be over by the time that has timed out.
    startedAt = Date.now()
  } catch (thrown) {
    const error = toDeviceError(thrown)
    if (harmless || uploading || !isLostReply(error)) throw error
    // A router often goes down before it answers a restart, so the watch decides what happened.
    if (!restart) {
      cache.refresh()
      throw new DeviceError('interrupted', error)
    }
  } finally {
    link.expectedDropouts -= dropouts
  }

  if (restart) {
    // A restore comes back with the backup's settings, whatever it keeps.
    const dropsSettings = restart === 'reset' || (restart === 'upgrade' && (value as Values).keepSettings === false)
    operations.begin({ kind: restart, dropsSettings, previousVersion: before?.value.firmwareVersion }, startedAt)
  } else if (!harmless) cache.refresh()
  return output as Output
}
