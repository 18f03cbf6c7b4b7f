import type { FeatureBindings } from '../../stock/feature-bindings'
import openVpnManifest from '../vpn-openvpn/feature'
import { bindings as openVpn } from '../vpn-openvpn/openwrt'
import { checks } from '../vpn-ppp/checks'
import pppManifest from '../vpn-ppp/feature'
import { bindings as ppp } from '../vpn-ppp/openwrt'
import manifest from './feature'
import { bindings as openwrt } from './openwrt'

export { parseWholeProfile, type WholeProfile } from '../openvpn/whole/profile'
export type { TunnelFailure } from '../tunnel/model'
export { type VpnTunnel, vpnTunnels } from './model'

/**
 * `vpnTunnels` on OpenWrt, for a back end's `features`. This and the next two need the package of a brand with the
 * pack `vpn`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [vpnFeature, openVpnFeature, pppFeature] }) })
 */
export const vpnFeature: FeatureBindings = { openwrt, rpcd: manifest.rpcd }

/** `openVpnClient` and `openVpnStatus` on OpenWrt, for a back end's `features` beside `vpnFeature`. */
export const openVpnFeature: FeatureBindings = { openwrt: openVpn, rpcd: openVpnManifest.rpcd }

/** The PPTP and L2TP clients on OpenWrt, for a back end's `features`. */
export const pppFeature: FeatureBindings = { openwrt: ppp, rpcd: pppManifest.rpcd, checks }
