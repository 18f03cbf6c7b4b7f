import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export { watchdogProcess } from '../watchdog/model'

/**
 * `watchdog` on OpenWrt, for a back end's `features`. The router needs the package watchcat.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [watchcatFeature] }) })
 */
export const watchcatFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
