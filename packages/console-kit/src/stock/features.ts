import account from '../features/account/feature'
import acl from '../features/acl/feature'
import backup from '../features/backup/feature'
import captivePortal from '../features/captive-portal/feature'
import cellular from '../features/cellular/feature'
import cloud from '../features/cloud/feature'
import dashboard from '../features/dashboard/feature'
import ddns from '../features/ddns/feature'
import dhcp from '../features/dhcp/feature'
import diagnostics from '../features/diagnostics/feature'
import disks from '../features/disks/feature'
import dmz from '../features/dmz/feature'
import domainFilter from '../features/domain-filter/feature'
import fileSharing from '../features/file-sharing/feature'
import firewall from '../features/firewall/feature'
import flow from '../features/flow/feature'
import guestWifi from '../features/guest-wifi/feature'
import ipv6 from '../features/ipv6/feature'
import lan from '../features/lan/feature'
import macBlacklist from '../features/mac-blacklist/feature'
import mesh from '../features/mesh/feature'
import neighbours from '../features/neighbours/feature'
import nftables from '../features/nftables/feature'
import openvpn from '../features/openvpn/feature'
import parental from '../features/parental/feature'
import portForwards from '../features/port-forwards/feature'
import qos from '../features/qos/feature'
import repeater from '../features/repeater/feature'
import restart from '../features/restart/feature'
import staticRoutes from '../features/static-routes/feature'
import survey from '../features/survey/feature'
import systemLog from '../features/system-log/feature'
import terminals from '../features/terminals/feature'
import time from '../features/time/feature'
import timedRestart from '../features/timed-restart/feature'
import ttl from '../features/ttl/feature'
import tunnel from '../features/tunnel/feature'
import upgrade from '../features/upgrade/feature'
import voiceCommand from '../features/voice-command/feature'
import wan from '../features/wan/feature'
import watchdog from '../features/watchdog/feature'
import wifi from '../features/wifi/feature'
import wifiPower from '../features/wifi-power/feature'
import type { Feature } from '../manifest/feature'

/** Sign-in, Home and the header's restarts. Every image has them. */
export const CORE_FEATURES: readonly Feature[] = [account, dashboard, restart]

/** What a brand has without any pack. */
export const STOCK_FEATURES: readonly Feature[] = [
  ...CORE_FEATURES,
  acl,
  backup,
  captivePortal,
  cellular,
  cloud,
  ddns,
  dhcp,
  diagnostics,
  disks,
  dmz,
  domainFilter,
  fileSharing,
  firewall,
  flow,
  guestWifi,
  ipv6,
  lan,
  macBlacklist,
  mesh,
  neighbours,
  nftables,
  openvpn,
  parental,
  portForwards,
  qos,
  repeater,
  staticRoutes,
  survey,
  systemLog,
  terminals,
  time,
  timedRestart,
  ttl,
  tunnel,
  upgrade,
  voiceCommand,
  wan,
  watchdog,
  wifi,
  wifiPower,
]
