import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings as openwrt } from './openwrt'
import { bindings as webapi } from './webapi'

export { usageInConfig } from './config'
export {
  recountUsage,
  type UsageCounts,
  type UsagePeriod,
  type UsagePlan,
  usageCorrection,
  usageCounts,
  usagePlan,
} from './model'

/**
 * Data use and the data plan, for a back end's `features`. An OpenWrt router needs the package of a brand with the pack
 * `usage`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [usageFeature] }) })
 */
export const usageFeature: FeatureBindings = { webapi, openwrt, rpcd: feature.rpcd }
