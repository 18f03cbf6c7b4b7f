import type { FeatureBindings } from '../../stock/feature-bindings'
import { checks } from './checks'
import feature from './feature'
import { bindings } from './openwrt'

/**
 * `wifiRepeater` and `wifiRepeaterStatus` on OpenWrt, for a back end's `features`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [stationFeature] }) })
 */
export const stationFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd, checks }
