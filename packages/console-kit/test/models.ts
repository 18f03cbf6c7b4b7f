import fc, { type Arbitrary } from 'fast-check'
import type { Collection, Device, Row, Settings } from '../src/device'
import { validate } from '../src/device'
import { CA, CERT, KEY } from './fake-pem'
import { resources } from './resources'

export type Values = Record<string, unknown>

const among = fc.constantFrom
const number = (min: number, max: number) => fc.integer({ min, max })
const orEmpty = (text: Arbitrary<string>) => fc.oneof(text, among(''))
const listOf = <Item>(item: Arbitrary<Item>) => fc.uniqueArray(item, { maxLength: 3 })

const on = fc.boolean()
const words = fc.string({ unit: among(...'aZ0 &=+%#?"\'\\/<>,;:ü中😀'), minLength: 1, maxLength: 8 })
const secret = fc.string({ unit: 'grapheme-ascii', minLength: 8, maxLength: 63 })
const hostIn = (network: string) => number(2, 254).map((octet) => `${network}.${octet}`)
const lanHost = hostIn('192.168.1')
const wanHost = hostIn('203.0.113')
const label = fc.stringMatching(/^[a-z][a-z\d-]{0,8}[a-z\d]$/)
const domain = label.map((name) => `${name}.example`)
const host = fc.oneof(domain, wanHost)
const mac = fc.stringMatching(/^02(:[\dA-F]{2}){5}$/)
const port = number(1, 65535)
const ports = fc.oneof(
  port.map(String),
  number(1, 65534).map((first) => `${first}-65535`),
)
const network = fc.oneof(
  wanHost,
  number(0, 32).map((prefix) => `198.51.100.0/${prefix}`),
)
const ipv6 = number(1, 0xffff).map((group) => `2001:db8::${group.toString(16)}`)
const time = fc.stringMatching(/^([01]\d|2[0-3]):[0-5]\d$/)
const weekdays = fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 })
const path = label.map((name) => `/${name}`)

const lone = { enabled: on }
const login = { username: words, password: secret }
const tunnel = { ...lone, ...login, server: host }
const access = { ...lone, ssid: words, encryption: among('wpa2', 'wpa-wpa2', 'none'), password: secret }
const radio = {
  ...access,
  hidden: on,
  country: among('DE', 'CN'),
  workMode: among('11n', 'legacy'),
  fragmentationBytes: number(256, 2346),
  rtsBytes: number(1, 2347),
  wmm: on,
  isolated: on,
  macFilter: among('off', 'deny', 'allow'),
  macList: listOf(mac),
}

/** Values for every field that can be written, by resource. The model's rules then decide which sets are valid. */
export const MODELS: Record<string, Record<string, Arbitrary<unknown>>> = {
  aclRules: {
    ...lone,
    priority: number(0, 999),
    action: among('accept', 'reject', 'drop'),
    protocol: among('all', 'tcp+udp', 'tcp', 'udp'),
    direction: among('input', 'forward'),
    sourceAddress: orEmpty(network),
    sourcePort: orEmpty(ports),
    targetAddress: orEmpty(network),
    targetPort: orEmpty(ports),
  },
  aclSwitch: lone,
  captivePortal: {
    ...lone,
    gatewayId: words,
    checkIntervalSeconds: number(60, 120),
    clientTimeoutMinutes: number(5, 100),
    server: host,
    port,
    path,
    ssl: on,
    sslPort: port,
    allowedDestinations: listOf(fc.oneof(domain, network)),
    allowedMacs: listOf(mac),
  },
  cellularConnection: {
    ...login,
    cellularFirst: on,
    dialMethod: among('ppp', 'gobinet', 'usb-dhcp', 'qmi'),
    autoApn: on,
    country: among('DE', 'CN', ''),
    carrier: words,
    apn: orEmpty(domain),
    dialNumber: among('*99#', '*99***1#', ''),
    pin: orEmpty(fc.stringMatching(/^\d{4,8}$/)),
    preferredModule: among(1, 2),
    preferredSim: among(1, 2),
    autoSwitchSim: on,
  },
  cloudLogin: { ...lone, loginId: words },
  cloudProfile: { remark: orEmpty(words) },
  cloudReporting: lone,
  ddns: {
    ...tunnel,
    domain,
    intervalSeconds: number(600, 1e9),
    maxLogLines: number(100, 1e9),
    timeoutSeconds: number(5, 1e9),
    note: orEmpty(words),
  },
  dhcpServer: {
    ...lone,
    poolStart: number(1, 120),
    poolEnd: number(130, 254),
    leaseTime: fc.tuple(number(1, 1440), among('h', 'm')).map((parts) => parts.join('')),
    extraOption: orEmpty(words),
  },
  dmz: { ...lone, address: lanHost, excludedPorts: listOf(ports) },
  domainFilter: { ...lone, domains: listOf(domain) },
  fileSharing: { ...login, disabled: on, server: host, directory: path },
  firewall: { ...lone, synFloodProtection: on, ipv6Disabled: on, acceptRedirects: on, wanPingBlocked: on },
  fixedTtl: { ...lone, hops: number(1, 255) },
  guestWifi: access,
  ipv6Network: {
    ...lone,
    wanMode: among('dhcpv6', 'static', 'relay'),
    address: fc.tuple(ipv6, number(1, 128)).map((parts) => parts.join('/')),
    gateway: ipv6,
    dns: orEmpty(ipv6),
    lanMode: among('slaac', 'dhcpv6', 'relay'),
  },
  l2tpClient: { ...tunnel, defaultRoute: on },
  lanNetwork: { address: hostIn('198.51.100'), netmask: among('255.255.255.0', '255.255.0.0', '255.255.255.252') },
  macBlacklist: { macs: listOf(mac) },
  meshSwitch: lone,
  modemIdentity: { imei: among('490154203237518', '000000000000018', '356938035643809') },
  natAcceleration: lone,
  ntpConfig: {
    clientEnabled: on,
    serverEnabled: on,
    primaryServer: host,
    secondaryServer: orEmpty(host),
    timeZone: among('CST-8', 'CET-1CEST,M3.5.0,M10.5.0/3', '<+0545>-5:45'),
  },
  openVpnClient: {
    ...lone,
    remote: host,
    port,
    protocol: among('udp', 'tcp'),
    device: among('tun', 'tap'),
    ca: among(CA, `${CA}\n${CERT}`),
    cert: among(CERT),
    key: among(KEY),
  },
  parentalRules: { ...lone, mac, startTime: time, endTime: time, weekdays, description: orEmpty(words) },
  parentalSwitch: lone,
  portForwards: {
    ...lone,
    name: words,
    protocol: among('tcp+udp', 'tcp', 'udp'),
    externalZone: among('wan', 'lan'),
    externalPort: ports,
    internalZone: among('lan', 'wan'),
    internalAddress: lanHost,
    internalPort: orEmpty(ports),
  },
  pptpClient: { ...tunnel, defaultRoute: on },
  qosRules: {
    target: fc.oneof(
      lanHost,
      number(1, 250).map((first) => `192.168.1.${first}-192.168.1.${first + 4}`),
    ),
    uploadKilobytesPerSecond: number(1, 1e6),
    downloadKilobytesPerSecond: number(1, 1e6),
    description: orEmpty(words),
  },
  qosSwitch: lone,
  staticLeases: { name: label, mac, address: lanHost },
  staticRoutes: {
    interface: among('lan', 'wan'),
    netmask: among('255.255.255.0', '255.255.255.255'),
    target: fc.oneof(among('198.51.100.0'), wanHost),
    gateway: orEmpty(lanHost),
    metric: number(1, 9999),
  },
  timedRestart: { ...lone, time, weekdays },
  voiceCommand: lone,
  vpnClient: { ...tunnel, type: among('pptp', 'l2tp'), pptpOptions: orEmpty(words) },
  wanConnection: {
    ...login,
    protocol: among('dhcp', 'pppoe', 'static'),
    address: wanHost,
    netmask: among('255.255.255.0', '255.255.255.255'),
    gateway: wanHost,
    accessConcentrator: orEmpty(words),
    serviceName: orEmpty(words),
    primaryDns: orEmpty(wanHost),
    secondaryDns: orEmpty(wanHost),
  },
  watchdog: {
    preferCellular: on,
    primaryHost: host,
    secondaryHost: orEmpty(host),
    intervalSeconds: number(30, 1e9),
    action: among('none', 'restart-network', 'reboot'),
  },
  wifi2: { ...radio, channel: number(0, 13), bandwidthMhz: among(20, 40) },
  wifi5: { ...radio, channel: among(0, 36, 48, 149, 165), bandwidthMhz: among(20, 40, 80) },
  wifiPower: { level: among('low', 'medium', 'high') },
  wifiRepeater: { ...access, band: among('2.4g', '5g'), bssid: orEmpty(mac), channel: number(1, 13) },
}

export type Editable = Settings<Values> | Collection<Values>

const ofKind = <R>(wanted: string) => resources.filter(([, { kind }]) => kind === wanted) as [string, R][]
export const allSettings = ofKind<Settings<Values>>('settings')
export const collections = ofKind<Collection<Values>>('collection')

/** The clean values of the fields that apply, or nothing if the model refuses the draft on this router. */
export async function cleaned(device: Device, resource: Editable, draft: Values, others?: Row<Values>[]) {
  await device.read(resource)
  const related = resource.related && (await device.read(resource.related))
  const context = { choices: device.state(resource).choices, related, others }
  const { value, problems } = validate(resource, draft, context)
  const rules = resource.rules?.(draft, context) ?? {}
  const applying = Object.entries(value).filter(([name]) => rules[name] !== false)
  return Object.keys(problems).length ? undefined : Object.fromEntries(applying)
}

/** The same valid value on every run, which differs from `held` in more than a secret. */
export async function sampleOf(device: Device, resource: Editable, held: Values, others?: Row<Values>[]) {
  const differs = ([name, field]: [string, unknown]) =>
    `${field}` !== `${held[name]}` && !resource.secrets?.includes(name)
  for (const draft of fc.sample(fc.record({ ...MODELS[resource.id] }), { seed: 1, numRuns: 12 })) {
    const value = await cleaned(device, resource, draft, others)
    if (value && Object.entries(value).some(differs)) return value
  }
  throw new Error(`No sample of ${resource.id} is valid.`)
}
