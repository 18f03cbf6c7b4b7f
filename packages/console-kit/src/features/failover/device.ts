import type { FeatureBindings } from '../../stock/feature-bindings'
import healthFeature from '../uplink-health/feature'
import { bindings as health } from '../uplink-health/openwrt'
import feature from './feature'
import { bindings } from './openwrt'

export { type UplinkHealth, type UplinkState, uplinkHealth } from '../uplink-health/model'
export { failoverInConfig } from './config'
export { type Failover, failover } from './model'

/**
 * Failover through mwan3, for a back end's `features`. `topology` and `wanStatus` then follow mwan3's choice.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [failoverFeature] }) })
 */
export const failoverFeature: FeatureBindings = {
  openwrt: { ...health, ...bindings },
  rpcd: { ...healthFeature.rpcd, ...feature.rpcd },
}
