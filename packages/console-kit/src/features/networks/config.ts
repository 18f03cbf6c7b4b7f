import type { ConfigResource } from '../../config/description'
import { flag, integer, listOf, text, textOrInteger } from '../../config/field-types'
import { wifiNetworks, wifiRadios } from './model'

/**
 * The networks and radios, for the `resources` of a config.
 *
 * @example
 * await exportConfig(device, { resources: networksInConfig, only: ['wifiNetworks'] })
 */
export const networksInConfig: readonly ConfigResource[] = [
  {
    resource: wifiNetworks,
    fields: {
      enabled: flag,
      ssid: text,
      encryption: text,
      password: text,
      hidden: flag,
      bands: /* @__PURE__ */ listOf(text),
      purpose: text,
    },
    key: ['ssid'],
    overlaps: ['wifi2', 'wifi5', 'guestWifi'],
    disruptive: true,
  },
  {
    resource: wifiRadios,
    fields: { name: text, enabled: flag, channel: integer, bandwidthMhz: textOrInteger, workMode: text },
    key: ['name'],
    fixedRows: true,
    overlaps: ['wifi2', 'wifi5'],
    disruptive: true,
  },
]
