import { browserTransport } from '../backends/http/browser-transport'
import { createOpenwrtBackend } from '../backends/openwrt/backend'
import type { Backend } from '../device/backend'
import { bindings as acl } from '../features/acl/openwrt'
import { bindings as dashboard } from '../features/dashboard/openwrt'
import { bindings as domainFilter } from '../features/domain-filter/openwrt'
import { bindings as neighbours } from '../features/neighbours/openwrt'
import { bindings as upgrade } from '../features/upgrade/openwrt'
import { bindings as wifi } from '../features/wifi/openwrt'

const subjects = { ...acl, ...dashboard, ...domainFilter, ...neighbours, ...upgrade, ...wifi }

/** `openwrt()` with only what the elements show, on the browser's own `fetch`. */
export const openwrtBackend = (url: string): Backend => createOpenwrtBackend(browserTransport(fetch), { url, subjects })
