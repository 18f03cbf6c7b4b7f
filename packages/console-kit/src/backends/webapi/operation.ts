import type { CallContext } from '../../device/backend'

/**
 * How sure an operation is. `spec`: from the product's specification. `reported`: from public descriptions of such
 * devices. `assumed`: its name, method or fields are ours.
 */
export type Grade = 'spec' | 'reported' | 'assumed'

/** One `op` of `/cgi-bin/webapi`. */
export interface Operation {
  readonly name: string
  readonly method: 'GET' | 'POST'
  readonly grade: Grade
  /** After the script's name. */
  readonly path?: string
  /** The default is 15 seconds. */
  readonly timeoutMs?: number
  /** Sent with every request. */
  readonly fixed?: WireFields
  /** Request fields that go in the query even by POST. */
  readonly inQuery?: readonly string[]
  /** A save that must not arrive twice. Commands need not say so. */
  readonly once?: boolean
  /** It answers with a file, not with JSON. The reply's `data` is a `Blob`. */
  readonly download?: boolean
  /** The model field and the problem that a refusal code stands for; `*` is any other code. */
  readonly refusals?: Readonly<Record<string, readonly [field: string, problem: string]>>
}

/** Fields as they are on the wire. */
export type WireFields = Record<string, unknown>

/** Sends one operation, and gives the reply if its code means success. A field that holds a file makes it an upload. */
export type Call = (context: CallContext, operation: Operation, fields?: WireFields) => Promise<WireFields>

type Extras = Omit<Operation, 'name' | 'method' | 'grade'>

/** An operation that is sent by GET. */
export const get = (name: string, grade: Grade = 'reported', extras?: Extras): Operation => ({
  name,
  method: 'GET',
  grade,
  ...extras,
})

/** An operation that is sent by POST. */
export const post = (name: string, grade?: Grade, extras?: Extras): Operation => ({
  ...get(name, grade, extras),
  method: 'POST',
})

export const isRecord = (value: unknown): value is WireFields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A reply's fields, whether they stand beside `code` or under `data`, without the envelope. */
export function payloadOf({
  code: _code,
  reason: _reason,
  access_token: _token,
  data,
  ...top
}: WireFields): WireFields {
  // Modem replies wrap even a single modem in an array.
  const inner: unknown = Array.isArray(data) ? data[0] : data
  return isRecord(inner) ? { ...top, ...inner } : top
}
