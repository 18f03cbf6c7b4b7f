import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

/**
 * `ddns`, `ddnsStatus` and `ddnsLog` on OpenWrt, for a back end's `features`. The router needs ddns-scripts, and the
 * package of a brand with the pack `ddns`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [ddnsScriptsFeature] }) })
 */
export const ddnsScriptsFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
