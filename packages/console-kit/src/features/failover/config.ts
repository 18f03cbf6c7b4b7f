import type { ConfigResource } from '../../config/description'
import { flag, listOf, text } from '../../config/field-types'
import { failover } from './model'

/** The order of the uplinks and their check, for the `resources` of a config. */
export const failoverInConfig: readonly ConfigResource[] = [
  {
    resource: failover,
    fields: { order: /* @__PURE__ */ listOf(text), enabled: flag, pingAddresses: /* @__PURE__ */ listOf(text) },
    disruptive: true,
  },
]
