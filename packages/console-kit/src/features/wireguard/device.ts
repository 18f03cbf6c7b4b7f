import type { FeatureBindings } from '../../stock/feature-bindings'
import feature from './feature'
import { bindings } from './openwrt'

export type { VpnState } from '../vpn-status/model'
export { wireguardInConfig } from './config'
export {
  newWireguardKeys,
  type WireguardDevice,
  type WireguardPeer,
  type WireguardProfile,
  type WireguardRouting,
  type WireguardServer,
  type WireguardStatus,
  wireguardDeviceFile,
  wireguardDevices,
  wireguardProfiles,
  wireguardRouting,
  wireguardServer,
  wireguardStatus,
} from './model'

/**
 * WireGuard, for a back end's `features`. The router needs the package of a brand with the pack `wireguard`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [wireguardFeature] }) })
 */
export const wireguardFeature: FeatureBindings = { openwrt: bindings, rpcd: feature.rpcd }
