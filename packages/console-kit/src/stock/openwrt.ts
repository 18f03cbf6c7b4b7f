import { createTransport, type HttpOptions } from '../backends/http/create-transport'
import { createOpenwrtBackend, type RouterOptions } from '../backends/openwrt/backend'
import type { Backend } from '../device/backend'
import { checksIn, type FeatureBindings } from './feature-bindings'
import { bindings } from './openwrt-bindings'

/** What `openwrt` takes. */
export interface OpenwrtOptions extends RouterOptions, HttpOptions {
  /** Adds to the stock features: a pack's, or your own. */
  features?: readonly FeatureBindings[]
}

/**
 * The back end for OpenWrt 23.05 and later, over ubus and cgi-io. The router needs `rpcdAcl` installed.
 * Experimental: it has not run on hardware.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/' }) })
 */
export function openwrt(options: OpenwrtOptions): Backend {
  if (typeof options?.url !== 'string')
    throw new TypeError('openwrt needs the root of the router\'s web server: openwrt({ url: "/" }).')
  const subjects = Object.assign({}, bindings, ...(options.features ?? []).map((feature) => feature.openwrt))
  const backend = createOpenwrtBackend(createTransport(options), { ...options, subjects })
  return { ...backend, checks: checksIn(options.features) }
}
