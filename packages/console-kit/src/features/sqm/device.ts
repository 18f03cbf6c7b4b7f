import type { FeatureBindings } from '../../stock/feature-bindings'
import { accelerationBesideQueue } from '../qos/openwrt'
import feature from './feature'
import { bindings } from './openwrt'

export { sqmInConfig } from './config'
export { type SmartQueue, smartQueue, smartQueueStatus } from './model'

/**
 * The smart queue, for a back end's `features`. The router needs sqm-scripts.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [sqmFeature] }) })
 */
export const sqmFeature: FeatureBindings = {
  openwrt: { ...bindings, natAcceleration: accelerationBesideQueue() },
  rpcd: feature.rpcd,
}
