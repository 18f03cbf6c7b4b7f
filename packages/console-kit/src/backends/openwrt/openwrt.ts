import type { Backend } from '../../device/backend'
import { createTransport, type HttpOptions } from '../http/create-transport'
import { createOpenwrtBackend, type RouterOptions } from './backend'

/** What `openwrt` takes. */
export interface OpenwrtOptions extends RouterOptions, HttpOptions {}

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
  return createOpenwrtBackend(createTransport(options), options)
}
