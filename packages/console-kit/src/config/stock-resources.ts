import type { Collection, Settings } from '../model/resource'
import * as advanced from '../resources/advanced'
import * as network from '../resources/network'
import * as service from '../resources/service'
import * as system from '../resources/system'
import * as wifi from '../resources/wifi'
import type { ConfigResource } from './description'
import { type FieldType, flag, integer, listOf, oneOf, text, textOrInteger, usually } from './field-types'
import { acceptsAnyone, tooWideForMode } from './router-refusals'

/** What a field is, if not a setting: something that the router reports, or that belongs to it alone. */
type Role = FieldType | 'reported' | 'unit'

interface Traits<Field> extends Pick<ConfigResource, 'offFirst' | 'refuses' | 'behind'> {
  dispensable?: Field[]
  key?: Field[]
  rank?: Field
}

/** It takes a role for every field, so that a new field in a model does not compile until it has one. */
function describe<Value, Related>(
  resource: Settings<Value, Related> | Collection<Value, Related>,
  roles: NoInfer<Record<keyof Value, Role>>,
  traits?: NoInfer<Traits<keyof Value & string>>,
): ConfigResource {
  const entries = Object.entries<Role>(roles)
  return {
    resource,
    fields: Object.fromEntries(entries.flatMap(([name, role]) => (typeof role === 'string' ? [] : [[name, role]]))),
    unit: entries.filter(([, role]) => role === 'unit').map(([name]) => name),
    ...traits,
  }
}

const enabled = flag
const texts = listOf(text)
const weekdays = listOf(integer)
const login = { username: text, password: text }
const access = {
  enabled,
  ssid: text,
  encryption: usually('wpa2', 'wpa-wpa2', 'wpa2-wpa3', 'wpa3', 'none'),
  password: text,
}
const tunnel = { enabled, type: oneOf('pptp', 'l2tp'), server: text, ...login, defaultRoute: flag, pptpOptions: text }

const describeRadio = (radio: Settings<wifi.Wifi>) =>
  describe(
    radio,
    {
      ...access,
      hidden: flag,
      country: text,
      channel: integer,
      bandwidthMhz: textOrInteger,
      workMode: usually('11n', 'legacy'),
      fragmentationBytes: integer,
      rtsBytes: integer,
      wmm: flag,
      isolated: flag,
      macFilter: oneOf('off', 'deny', 'allow'),
      macList: texts,
    },
    { dispensable: ['country', 'channel', 'workMode', 'bandwidthMhz'], refuses: tooWideForMode },
  )

/** In the order of applying: rules before the switch that puts them into force. */
const ORDINARY = [
  describe(
    system.ntpConfig,
    {
      clientEnabled: flag,
      serverEnabled: flag,
      primaryServer: text,
      secondaryServer: text,
      timeZone: text,
    },
    { behind: { serverEnabled: 'clientEnabled' } },
  ),
  describe(network.dhcpServer, {
    enabled,
    poolPrefix: 'reported',
    poolStart: integer,
    poolEnd: integer,
    poolIsRelative: 'reported',
    widePool: 'reported',
    leaseTime: text,
    extraOption: text,
  }),
  describe(network.staticLeases, { name: text, mac: text, address: text }, { key: ['mac'] }),
  describe(
    advanced.portForwards,
    {
      enabled,
      name: text,
      protocol: oneOf('tcp+udp', 'tcp', 'udp'),
      externalZone: text,
      externalPort: textOrInteger,
      internalZone: text,
      internalAddress: text,
      internalPort: textOrInteger,
    },
    { key: ['name'] },
  ),
  describe(advanced.dmz, { enabled, address: text, excludedPorts: listOf(textOrInteger) }),
  describe(
    network.qosRules,
    { target: text, uploadKilobytesPerSecond: integer, downloadKilobytesPerSecond: integer, description: text },
    { key: ['target'] },
  ),
  describe(network.qosSwitch, { enabled }, { offFirst: true }),
  describe(network.natAcceleration, { enabled }, { offFirst: true }),
  describe(
    advanced.parentalRules,
    { enabled, mac: text, startTime: text, endTime: text, weekdays, description: text },
    { key: ['mac', 'startTime', 'endTime', 'weekdays'] },
  ),
  describe(advanced.parentalSwitch, { enabled }),
  describe(advanced.domainFilter, { enabled, domains: texts, byDns: 'reported' }),
  describe(advanced.ddns, {
    enabled,
    server: text,
    domain: text,
    ...login,
    intervalSeconds: integer,
    maxLogLines: integer,
    timeoutSeconds: integer,
    note: text,
  }),
  describe(network.fixedTtl, { enabled, hops: integer }),
  describe(service.fileSharing, { disabled: flag, server: text, ...login, directory: text }),
  describe(service.cloudLogin, { enabled, loginId: 'unit', loggedIn: 'reported', remoteUrl: 'reported' }),
  describe(service.cloudProfile, { account: 'reported', remark: text }),
  describe(service.cloudReporting, { enabled }),
  describe(service.voiceCommand, { enabled }),
  describe(network.modemIdentity, { imei: 'unit' }),
  describe(system.timedRestart, { enabled, time: text, weekdays }),
]

/** From what may cut a caller off to what is sure to: filters, uplinks, WiFi, the LAN. */
const DISRUPTIVE = [
  describe(advanced.firewall, {
    enabled,
    synFloodProtection: flag,
    ipv6Disabled: flag,
    acceptRedirects: flag,
    wanPingBlocked: flag,
  }),
  describe(
    advanced.aclRules,
    {
      enabled,
      priority: integer,
      action: oneOf('accept', 'reject', 'drop'),
      protocol: oneOf('all', 'tcp+udp', 'tcp', 'udp'),
      direction: oneOf('input', 'forward'),
      sourceAddress: text,
      sourcePort: textOrInteger,
      targetAddress: text,
      targetPort: textOrInteger,
    },
    {
      key: ['action', 'direction', 'protocol', 'sourceAddress', 'sourcePort', 'targetAddress', 'targetPort'],
      rank: 'priority',
      refuses: acceptsAnyone,
    },
  ),
  describe(advanced.aclSwitch, { enabled }, { offFirst: true }),
  describe(advanced.macBlacklist, { macs: texts }),
  describe(service.captivePortal, {
    enabled,
    // It is the router's MAC until someone changes it.
    gatewayId: 'unit',
    checkIntervalSeconds: integer,
    clientTimeoutMinutes: integer,
    server: text,
    port: integer,
    path: text,
    ssl: flag,
    sslPort: integer,
    allowedDestinations: texts,
    allowedMacs: texts,
  }),
  describe(advanced.watchdog, {
    preferCellular: flag,
    primaryHost: text,
    secondaryHost: text,
    intervalSeconds: integer,
    action: oneOf('none', 'restart-network', 'reboot'),
  }),
  describe(network.ipv6Network, {
    enabled,
    wanMode: usually('dhcpv6', 'static', 'relay'),
    address: text,
    gateway: text,
    dns: text,
    lanMode: usually('slaac', 'dhcpv6', 'relay'),
  }),
  describe(
    network.cellularConnection,
    {
      cellularFirst: flag,
      dialMethod: usually('ppp', 'gobinet', 'usb-dhcp', 'qmi'),
      autoApn: flag,
      country: text,
      carrier: text,
      apn: text,
      dialNumber: text,
      pin: 'unit',
      ...login,
      preferredModule: integer,
      preferredSim: integer,
      autoSwitchSim: flag,
    },
    { dispensable: ['dialMethod', 'preferredModule', 'preferredSim'] },
  ),
  describe(network.wanConnection, {
    protocol: usually('dhcp', 'pppoe', 'static'),
    address: text,
    netmask: text,
    gateway: text,
    ...login,
    accessConcentrator: text,
    serviceName: text,
    primaryDns: text,
    secondaryDns: text,
    instead: 'reported',
  }),
  describe(
    network.staticRoutes,
    { interface: text, target: text, netmask: text, gateway: text, metric: integer },
    // OpenWrt's route without a metric reads 0, which none can be given.
    { key: ['interface', 'target', 'netmask'], dispensable: ['metric'] },
  ),
  describe(service.pptpClient, tunnel),
  describe(service.l2tpClient, tunnel),
  describe(service.vpnClient, tunnel),
  describe(service.openVpnClient, {
    enabled,
    remote: text,
    port: integer,
    protocol: oneOf('udp', 'tcp'),
    device: oneOf('tun', 'tap'),
    ca: text,
    cert: text,
    key: text,
    signIn: oneOf('certificate', 'password', 'both'),
    ...login,
    passphrase: text,
    tlsMode: oneOf('none', 'tls-auth', 'tls-crypt', 'tls-crypt-v2'),
    tlsKey: text,
    options: text,
  }),
  describe(wifi.wifiPower, { level: usually('low', 'medium', 'high') }),
  describe(wifi.meshSwitch, { enabled }),
  describe(wifi.wifiRepeater, { ...access, band: oneOf('2.4g', '5g'), bssid: text, channel: integer }),
  describe(wifi.guestWifi, access),
  describeRadio(wifi.wifi5),
  describeRadio(wifi.wifi2),
  describe(network.lanNetwork, { address: text, netmask: text }),
]

/** Every stock resource that can be saved, in the order of applying. */
export const STOCK_RESOURCES: readonly ConfigResource[] = [
  ...ORDINARY,
  ...DISRUPTIVE.map((described) => ({ ...described, disruptive: true })),
]
