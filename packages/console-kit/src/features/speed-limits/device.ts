import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

/**
 * `qosRules` and `qosSwitch` on OpenWrt, for a back end's `features`. The router needs the package of a brand with the
 * pack `qos`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [speedLimitsFeature] }) })
 */
export const speedLimitsFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
