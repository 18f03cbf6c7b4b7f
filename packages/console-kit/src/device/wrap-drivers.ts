import type { Resource } from '../model/resource'
import type { Backend, CallContext } from './backend'

const METHODS = ['read', 'write', 'add', 'update', 'remove', 'run'] as const

type Method = (typeof METHODS)[number]
type Driver = Partial<Record<Method, (context: CallContext, ...input: unknown[]) => Promise<unknown>>>

/** One call of a driver, which has yet to be made. */
export interface DriverCall {
  readonly resource: Resource
  readonly method: Method
  readonly context: CallContext
  proceed(context: CallContext): Promise<unknown>
}

/** A back end's `driver`, with every call going through `around`. */
export function wrapDrivers(backend: Backend, around: (call: DriverCall) => Promise<unknown>): Backend['driver'] {
  return (resource) => {
    const driver: Driver | undefined = backend.driver(resource)
    if (!driver) return undefined
    const wrapped: Driver = {}
    for (const method of METHODS.filter((name) => driver[name])) {
      wrapped[method] = (context, ...input) =>
        around({ resource, method, context, proceed: async (given) => driver[method]?.(given, ...input) })
    }
    return wrapped
  }
}
