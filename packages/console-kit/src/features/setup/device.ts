import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export { type TimedGuestWifi, timedGuestWifi, type WifiNight, wifi6, wifiNight } from './model'
export { generateWifiPassword, isWeakWifi } from './wifi-strength'

/**
 * The WiFi times and the 6 GHz network, for a back end's `features`. The rest of the pack uses stock resources.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [setupFeature] }) })
 */
export const setupFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
