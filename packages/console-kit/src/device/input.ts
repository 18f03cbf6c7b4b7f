import type { Problems } from '../model/problem'
import type { Source } from '../model/resource'
import { type Draft, type RuleContext, type Schema, validate } from '../model/schema'
import type { Snapshot } from './backend'
import type { Cache } from './cache'
import { DeviceError, type ErrorKind, ifSupported } from './device-error'
import { retrying } from './timing'

export type Values = Readonly<Record<string, unknown>>

/** The same problem for each of these fields, or nothing if there are none. */
export const problemsAt = (fields: readonly string[], code: string): Problems | undefined =>
  fields.length ? Object.fromEntries(fields.map((field) => [field, { code }])) : undefined

/** Fails if there are any such fields, and names them. */
export function refuseFields(kind: ErrorKind, { id }: { id: string }, fields: readonly string[], code: string): void {
  if (fields.length) throw new DeviceError(kind, { operation: id, problems: problemsAt(fields, code) })
}

/** A misspelt or undefined field would be left out, and the write would then do something else than was meant. */
export function refuseStrayFields(schema: { id: string }, input: object, isKnown: (field: string) => boolean): void {
  const fields = Object.keys(input)
  const unknown = fields.filter((field) => !isKnown(field))
  const blank = fields.filter((field) => (input as Values)[field] === undefined)
  refuseFields('invalid', schema, unknown, 'unknownField')
  refuseFields('invalid', schema, blank, 'undefined')
}

/** What the router holds just before a write. */
export const readFresh = <Value>(cache: Cache, resource: Source): Promise<Snapshot<Value>> =>
  retrying(() => cache.read<Value>(resource, true))

/** The resource that a schema's rules need. A router may lack it; any other failure must not let a value through. */
export const readRelated = async <Related>(cache: Cache, { related }: { related?: Source }) =>
  related && (await ifSupported(readFresh<Related>(cache, related)))?.value

/** The clean form of a draft, or an `invalid` error that names each field at fault. */
export function cleanInput<Value, Related>(
  schema: Schema<Value, Related>,
  draft: Draft<Value>,
  context?: RuleContext<Value, Related>,
  stored?: Partial<Value>,
): Value {
  const usual = (stored ?? schema.blank ?? {}) as Values
  const isNoSwitch = (key: string) => typeof usual[key] === 'boolean' && typeof (draft as Values)[key] !== 'boolean'
  // The text "false" would switch on.
  refuseFields('invalid', schema, Object.keys(draft).filter(isNoSwitch), 'invalid')
  const { value, problems } = validate(schema, draft, context, stored)
  if (Object.keys(problems).length) throw new DeviceError('invalid', { operation: schema.id, problems })
  return value
}
