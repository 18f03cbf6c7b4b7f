import type { Resource } from '../model/resource'
import type { Backend, DriverOf } from './backend'

/**
 * Drivers by resource id. `Resources` is the type of a module, or an object, that holds each resource under its id.
 *
 * @example
 * import type * as model from './model'
 * export const drivers: Drivers<typeof model> = { plan: api.reading('plan') }
 */
export type Drivers<Resources> = {
  readonly [Id in keyof Resources as Resources[Id] extends Resource ? Id : never]?: DriverOf<Resources[Id]>
}

/** A back end that takes these resources, by id, from somewhere else. */
export function withDrivers(backend: Backend, drivers: Readonly<Record<string, object | undefined>>): Backend {
  const driverOf = (id: string) => (Object.hasOwn(drivers, id) ? drivers[id] : undefined)
  // `lacks` is also asked about a field of a command, as `id.field`.
  const isTheirs = (id: string) => !driverOf(id.replace(/\..*/, ''))
  return {
    ...backend,
    driver: (resource) => driverOf(resource.id) ?? backend.driver(resource),
    lacks: backend.lacks && (async (context, ids) => (await backend.lacks?.(context, ids.filter(isTheirs))) ?? []),
  }
}

/**
 * A back end that takes one resource from somewhere else.
 *
 * @example
 * withDriver(webapi({ url }), systemStatus, { read: async () => ({ value: await myMetrics() }) })
 */
export const withDriver = <R extends Resource>(backend: Backend, resource: R, driver: DriverOf<R>): Backend =>
  withDrivers(backend, { [resource.id]: driver as object })
