import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export { networksInConfig } from './config'
export {
  type AirState,
  type BroadcastActivity,
  type RadioActivity,
  type WifiActivity,
  type WifiNetwork,
  type WifiPurpose,
  type WifiRadio,
  wifiActivity,
  wifiNetworks,
  wifiRadios,
} from './model'

/**
 * Every WiFi network and radio, for a back end's `features`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [networksFeature] }) })
 */
export const networksFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
