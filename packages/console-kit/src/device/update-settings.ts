import { HAS_HELP } from '../host/brand-options'
import type { Settings } from '../model/resource'
import { type Draft, differingFields } from '../model/schema'
import type { SettingsDriver } from './backend'
import { cleanInput, problemsAt, readFresh, readRelated, refuseFields, refuseStrayFields, type Values } from './input'
import { isConcealed, pick, unkeptFields } from './kept-fields'
import { mergeLists } from './merge-lists'
import { type Parts, type WriteOptions, writeAndReadBack } from './read-back'

export async function updateSettings<Value, Related>(
  parts: Parts,
  resource: Settings<Value, Related>,
  changes: Draft<Value>,
  options?: WriteOptions<Partial<Value>>,
): Promise<Partial<Value>> {
  // Only the router knows which fields its settings have.
  refuseStrayFields(resource, changes, () => true)
  const related = (options?.related as Related) ?? (await readRelated<Related>(parts.cache, resource))
  // This read comes last, so that another writer has the least time to slip in.
  const readAt = Date.now()
  const current = await readFresh<Partial<Value>>(parts.cache, resource)
  const stored = current.value
  if (HAS_HELP) options?.onStored?.(stored)
  const seen = options?.seen
  const absent = Object.keys(changes).filter((key) => stored[key as keyof Value] === undefined)
  refuseFields('unsupported', resource, absent, 'absent')

  const draft = { ...stored, ...changes }
  const context = { ...current, related }
  const rules: Values = resource.rules?.(draft, context) ?? {}
  // Validation would drop such a change, and the save would then claim success.
  const idle = differingFields(changes, stored).filter((key) => rules[key] === false)
  refuseFields('invalid', resource, idle, 'inapplicable')

  const wanted: Partial<Value> = cleanInput(resource, draft, context, stored)
  const seenValue = seen?.value ?? {}
  const moved = differingFields(pick(seenValue, differingFields(wanted, stored)), stored)
  const conflicts = moved.filter((key) => !resource.merges?.includes(key))
  refuseFields('conflict', resource, conflicts, 'moved')
  // Two lists that are each fine may together be too long, or empty.
  const merged =
    moved.length && cleanInput(resource, { ...draft, ...mergeLists(moved, wanted, seenValue, stored) }, context, stored)
  const value: Partial<Value> = merged || wanted
  const changed = differingFields(value, stored)
  let expected = value

  return writeAndReadBack<Partial<Value>>(
    parts,
    {
      resource,
      readAt,
      disruption: resource.disruption?.(value, stored),
      async send(context) {
        const driver = parts.link.driver<SettingsDriver<Value>>(resource)
        const outcome = await driver.write(context, { value, changed, current, seen: merged ? current : seen })
        expected = { ...value, ...(outcome as { normalized?: Partial<Value> } | undefined)?.normalized }
      },
      verify: (read) => problemsAt(unkeptFields(resource, pick(expected, changed), read, stored), 'notKept'),
      conceals: (read, acknowledged) => !acknowledged && isConcealed(resource, changed, read),
    },
    options,
  )
}
