import type { FeatureBindings } from '../../stock/feature-bindings'
import { checks } from './checks'
import feature from './feature'
import { bindings } from './openwrt'

/**
 * `fixedTtl` on OpenWrt, for a back end's `features`. The router needs the package of a brand with the pack
 * `uplink-tools`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [fixedTtlFeature] }) })
 */
export const fixedTtlFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd, checks }
