import type { Router, Slot } from '../router'

/** A request's fields, from its query and its body. An upload has `file`. */
export type Fields = Record<string, unknown>

/** One operation of the virtual router. */
export interface Operation {
  readonly method: 'GET' | 'POST'
  /** It needs no token. */
  readonly open?: boolean
  /** Gives the reply's fields beside `code`, or a whole `Response`. Throws a `Refusal` for another code. */
  handle(router: Router, fields: Fields): Fields | Response | void | Promise<Fields | Response | void>
}

/** Operations by name. */
export type Operations = Record<string, Operation>

/** An operation that the router answers by GET. */
export const GET = (handle: Operation['handle']): Operation => ({ method: 'GET', handle })
/** An operation that the router answers by POST. */
export const POST = (handle: Operation['handle']): Operation => ({ method: 'POST', handle })

/** Makes the router answer with a code other than "1". */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(reason)
  }
}

export const BAD_VALUE = '-4'

/** Ends an operation, so that the router answers with this code. */
export function refuse(code: string, reason: string): never {
  throw new Refusal(code, reason)
}

export const unknownOperation = (): never => refuse('-5', 'unknown operation')

/** Says whether the router takes a value. */
export type Check = (value: string) => boolean

/** A check per field; a check in an array is for each item of a list. */
export type Checks<Value> = { readonly [Key in keyof Value]?: Check | readonly [Check] }

/** The checked fields that a request has. One bad value refuses them all. An empty field is an empty list. */
export function accept<Value>(fields: Fields, checks: Checks<Value>): Partial<Value> {
  const accepted: Fields = {}
  for (const [name, check] of Object.entries(checks) as [string, Check | readonly [Check]][]) {
    const given = fields[name]
    if (given === undefined) continue
    const isList = typeof check !== 'function'
    const test = isList ? check[0] : check
    const listed = given === '' ? [] : [given].flat()
    const items = isList ? listed : [given]
    if (!items.every((item) => typeof item === 'string' && test(item))) refuse(BAD_VALUE, `bad value for ${name}`)
    accepted[name] = isList ? listed : given
  }
  return accepted as Partial<Value>
}

/** A save that checks its fields and writes them into a slot. */
export const saving =
  <Value extends object>(target: Slot<Value>, checks: Checks<Value>): Operation['handle'] =>
  (router, fields) => {
    Object.assign(router.stored(target), accept(fields, checks))
  }

/** A save of one named row: it adds, replaces, or deletes on `name_delete`. */
export const savingRow =
  <Row extends { name: string }>(target: Slot<Row[]>, checks: Checks<Row>, maxRows = Infinity): Operation['handle'] =>
  (router, fields) => {
    const rows = router.stored(target)
    const name = typeof fields.name === 'string' && fields.name ? fields.name : refuse(BAD_VALUE, 'name is missing')
    const index = rows.findIndex((row) => row.name === name)
    if (fields.name_delete === '1') {
      if (index < 0) refuse(BAD_VALUE, 'no such row')
      rows.splice(index, 1)
      return
    }
    const row = { ...rows[index], name, ...accept(fields, checks) } as Row
    const missing = Object.keys(checks).find((key) => !(key in row))
    if (missing) refuse(BAD_VALUE, `${missing} is missing`)
    if (index < 0 && rows.length >= maxRows) refuse(BAD_VALUE, 'too many rows')
    rows[index < 0 ? rows.length : index] = row
  }
