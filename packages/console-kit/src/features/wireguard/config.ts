import type { ConfigResource } from '../../config/description'
import { flag, integer, listOf, text } from '../../config/field-types'
import { wireguardProfiles, wireguardRouting, wireguardServer } from './model'

/** For the `resources` of a config. The server's devices are left out: their files fit one router's key only. */
export const wireguardInConfig: readonly ConfigResource[] = [
  { resource: wireguardRouting, fields: { onlyChosen: flag, macs: /* @__PURE__ */ listOf(text), killSwitch: flag } },
  { resource: wireguardProfiles, fields: { enabled: flag, name: text, file: text }, key: ['name'] },
  { resource: wireguardServer, fields: { enabled: flag, host: text, port: integer }, unit: ['host'] },
]
