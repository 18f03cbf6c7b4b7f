import { browserTransport } from '../backends/http/browser-transport'
import { createWebapiBackend } from '../backends/webapi/backend'
import { createCall } from '../backends/webapi/call'
import type { Backend } from '../device/backend'
import { bindings as acl } from '../features/acl/webapi'
import { bindings as dashboard } from '../features/dashboard/webapi'
import { bindings as domainFilter } from '../features/domain-filter/webapi'
import { bindings as neighbours } from '../features/neighbours/webapi'
import { bindings as upgrade } from '../features/upgrade/webapi'
import { bindings as wifi } from '../features/wifi/webapi'

const bindings = { ...acl, ...dashboard, ...domainFilter, ...neighbours, ...upgrade, ...wifi }

/** `webapi()` with only what the elements show, on the browser's own `fetch`. */
export const webapiBackend = (url: string): Backend =>
  createWebapiBackend(createCall(browserTransport(fetch), { url }), bindings)
