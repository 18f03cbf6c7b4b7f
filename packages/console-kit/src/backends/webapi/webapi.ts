import type { Backend, DriverOf } from '../../device/backend'
import type { Resource } from '../../model/resource'
import { createTransport, type HttpOptions } from '../http/create-transport'
import { createWebapiBackend } from './backend'
import type { Binding } from './binding'
import { bindings } from './bindings'
import { type CallOptions, createCall } from './call'
import { type WireOverrides, withOverrides } from './overrides'

/** What `webapi` takes. */
export interface WebapiOptions extends CallOptions, HttpOptions {
  /** For a router whose wire differs, by our name for the operation. */
  operations?: WireOverrides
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
  return createWebapiBackend(options.operations ? withOverrides(call, options.operations) : call, bindings)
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
