import { createTransport, type HttpOptions } from '../backends/http/create-transport'
import { createWebapiBackend } from '../backends/webapi/backend'
import type { Binding } from '../backends/webapi/binding'
import { type CallOptions, createCall } from '../backends/webapi/call'
import { type WireOverrides, withOverrides } from '../backends/webapi/overrides'
import type { Backend, DriverOf } from '../device/backend'
import type { Resource } from '../model/resource'
import { checksIn, type FeatureBindings } from './feature-bindings'
import { bindings } from './webapi-bindings'

/** What `webapi` takes. */
export interface WebapiOptions extends CallOptions, HttpOptions {
  /** For a router whose wire differs, by our name for the operation. */
  operations?: WireOverrides
  /** Adds to the stock features: a pack's, or your own. */
  features?: readonly FeatureBindings[]
}

/**
 * The back end for routers that answer at `/cgi-bin/webapi`.
 *
 * @example
 * const device = createDevice({ backend: webapi({ url: '/cgi-bin' }) })
 */
export function webapi(options: WebapiOptions): Backend {
  if (typeof options?.url !== 'string')
    throw new TypeError('webapi needs the folder of the script: webapi({ url: "/cgi-bin" }).')
  const call = createCall(createTransport(options), options)
  const all = Object.assign({}, bindings, ...(options.features ?? []).map((feature) => feature.webapi))
  const backend = createWebapiBackend(options.operations ? withOverrides(call, options.operations) : call, all)
  return { ...backend, checks: checksIn(options.features) }
}

/**
 * Gives a resource of your own its place on the wire.
 *
 * @example
 * const gps = bindWebapi(defineResource<Reading<Fix>>({ kind: 'reading', id: 'gps' }),
 *   reading<Fix>(get('get_gps'), { latitude: numeric('lat') }))
 */
export function bindWebapi<R extends Resource>(resource: R, binding: Binding<DriverOf<R>>): R {
  return { ...resource, webapi: binding }
}
