import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export { type ByMac, type DeviceName, dataUsed, deviceNames, lastSeen, pauseFor, timedPauses } from './model'

/**
 * Names, timed pauses, last sightings and data use on OpenWrt, for a back end's `features`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [devicesFeature, speedLimitsFeature] }) })
 */
export const devicesFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
