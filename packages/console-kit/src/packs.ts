import ddnsScripts from './features/ddns-scripts/feature'
import devices from './features/devices/feature'
import extras from './features/extras/feature'
import failover from './features/failover/feature'
import fixedTtl from './features/fixed-ttl/feature'
import help from './features/help/feature'
import modem from './features/modem/feature'
import modemManager from './features/modem-manager/feature'
import modemSignal from './features/modem-signal/feature'
import networks from './features/networks/feature'
import setup from './features/setup/feature'
import sms from './features/sms/feature'
import speedLimits from './features/speed-limits/feature'
import sqm from './features/sqm/feature'
import station from './features/station/feature'
import uplinkHealth from './features/uplink-health/feature'
import upnp from './features/upnp/feature'
import usage from './features/usage/feature'
import vpn from './features/vpn/feature'
import vpnOpenVpn from './features/vpn-openvpn/feature'
import vpnPpp from './features/vpn-ppp/feature'
import watchcat from './features/watchcat/feature'
import wireguard from './features/wireguard/feature'
import type { Feature } from './manifest/feature'

/** The groups of features that a brand can add to the stock ones, by name. */
export const PACKS = {
  cellular: [modem, modemManager, modemSignal],
  ddns: [ddnsScripts],
  devices: [devices],
  extras: [extras],
  failover: [failover, uplinkHealth],
  help: [help],
  networks: [networks],
  qos: [speedLimits, sqm],
  setup: [setup],
  sms: [sms],
  'uplink-tools': [fixedTtl, station, watchcat],
  upnp: [upnp],
  usage: [usage],
  vpn: [vpn, vpnOpenVpn, vpnPpp],
  wireguard: [wireguard],
} satisfies Record<string, readonly Feature[]>

/** What a brand's `packs` can name. */
export type PackName = keyof typeof PACKS
