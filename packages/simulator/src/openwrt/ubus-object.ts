import type { Grant } from './access'
import type { Machine } from './machine'

export const STATUS = { invalid: 2, noMethod: 3, notFound: 4, noData: 5, denied: 6, tooLarge: 8 } as const

/** A call that ends with a status other than 0. */
export class Failure extends Error {
  constructor(readonly status: number) {
    super(`ubus status ${status}`)
  }
}

export function fail(status: keyof typeof STATUS): never {
  throw new Failure(STATUS[status])
}

export type Args = Readonly<Record<string, unknown>>

/** Who calls, and on which machine. */
export interface Caller {
  readonly machine: Machine
  readonly token: string
  may(scope: string, object: string, action: string): boolean
  /** What a user would hold once signed in. */
  grantsFor?(username: string): readonly Grant[]
}

/** An object on the bus. A method gives its data, if it has any, or fails. */
export type UbusObject = Readonly<Record<string, ((args: Args, caller: Caller) => unknown) | undefined>>

export const stringIn = (args: Args, name: string): string =>
  typeof args[name] === 'string' ? args[name] : fail('invalid')
