import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export { upnpInConfig } from './config'
export { removeUpnpMapping, type UpnpMapping, type UpnpPort, upnpMappings, upnpSwitch } from './model'

/**
 * UPnP, for a back end's `features`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [upnpFeature] }) })
 */
export const upnpFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
