import { inspect } from 'node:util'
import { createOpenwrtSimulator, createSimulator } from '@router/simulator'
import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import {
  type ApplyOptions,
  applyPlan,
  type Config,
  configSchema,
  exportConfig,
  formatPlan,
  type PlanOptions,
  parseConfig,
  planConfig,
} from '../src/config'
import { STOCK_RESOURCES } from '../src/config/stock-resources'
import * as kit from '../src/device'
import { networksFeature, networksInConfig, wifiNetworks } from '../src/features/networks/device'
import { upnpFeature, upnpSwitch } from '../src/features/upnp/device'
import { createFleet } from '../src/fleet-device'
import { rpcdAcl } from '../src/openwrt'
import { webapi } from '../src/webapi'
import { connect, fakeClock } from './connect'
import { hurry } from './hurry'
import { allSettings, collections } from './models'
import { connectOpenwrt, deviceOn, ROOT } from './openwrt'
import { BACKENDS, connectTo } from './routers'

type Resources = Config['resources']

const plan = (device: kit.Device, resources: Resources, options?: PlanOptions) =>
  hurry(planConfig(device, { version: 1, resources }, options))

const apply = async (device: kit.Device, resources: Resources, options?: PlanOptions & ApplyOptions) =>
  hurry(applyPlan(device, await plan(device, resources, options), options))

const namesIn = ({ steps }: { steps: readonly { action: string; resource: string }[] }) =>
  steps.map(({ action, resource }) => `${action} ${resource}`)

const forward = (name: string, externalPort: number) => ({ name, externalPort, internalAddress: '192.168.1.20' })
const accept = { action: 'accept', sourceAddress: '192.168.1.7' }
const drop = { action: 'drop', sourceAddress: '192.168.1.0/24' }

test('every stock resource that can be saved is described', () => {
  const editable = [...allSettings, ...collections].map(([id]) => id)
  expect(STOCK_RESOURCES.map(({ resource }) => resource.id).sort()).toEqual(editable.sort())
})

describe('an export', () => {
  test('holds secrets only on request, and never what belongs to one unit', async () => {
    const { device } = await connect()
    await hurry(device.update(kit.cellularConnection, { pin: '4711' }))
    expect(JSON.stringify(await hurry(exportConfig(device)))).not.toMatch(/password|correct-horse/)
    const whole = JSON.stringify(await hurry(exportConfig(device, { secrets: true })))
    expect(whole).toContain('correct-horse')
    expect(whole).not.toMatch(/4711|imei|router-0001|025E1|poolPrefix|loggedIn|203\.0\.113/)
  })

  test.each(BACKENDS)('of %s fits the JSON Schema, which refuses a misspelt field', async (backend) => {
    const fits = new Ajv({ allowUnionTypes: true }).compile(configSchema())
    expect(fits(await hurry(exportConfig(await connectTo(backend), { secrets: true })))).toBe(true)
    expect(fits({ version: 1, resources: { wifi2: { chanel: 6 } } })).toBe(false)
  })

  test("takes a pack's resources", async () => {
    const { device } = await connectOpenwrt({ features: [upnpFeature], packages: ['upnp'] })
    const resources = [upnpSwitch]
    await apply(device, { upnpSwitch: { enabled: true } }, { resources })
    const config = await hurry(exportConfig(device, { resources, only: ['upnpSwitch'] }))
    expect(config.resources).toEqual({ upnpSwitch: { enabled: true } })
  })
})

describe('a file', () => {
  const clean = { version: 1, resources: { wifi2: { ssid: 'Café' } } }
  const saved = '// Shops\r\n{ "version": 1, /* all */ "resources": { "wifi2": { "ssid": "Café", }, }, }\r\n'

  test.each([
    ['as text', `\ufeff${saved}`],
    ['with a byte order mark', Buffer.from(`\ufeff${saved}`)],
    ['in UTF-16', Buffer.from(`\ufeff${saved}`, 'utf16le')],
  ])('reads like a clean one %s', (_, file) => expect(parseConfig(file)).toStrictEqual(clean))

  const within = (resources: string) => `{ "version": 1, "resources": {\n${resources}\n} }`
  test.each([
    [within('"wifi2": { "chanel": 6 }'), 'line 2, resources.wifi2.chanel: Unknown setting. Did you mean "channel"?'],
    [within('"wifi": {}'), 'line 2, resources.wifi: Unknown resource. Did you mean'],
    [within('"aclRules": [{},\n{ "enabled": "false" }]'), 'line 3, resources.aclRules[1].enabled: Write true or false'],
    [within('"modemIdentity": { "imei": "1" }'), 'belongs to one router'],
    [within('"dmz": {},\n"dmz": {}'), 'line 3: "dmz" stands here a second time'],
    [within('"wifi2": { "password": hunter2 }'), /^line 2: This is not JSON: invalid symbol\.$/],
    [Buffer.from(within('"wifi2": { "ssid": "Café" }'), 'latin1'), 'line 2: This is not UTF-8'],
    ['{ "version": 2, "resources": {} }', 'Only "version": 1'],
    ['', 'empty'],
  ])('that is wrong names the place: %#', (file, message) => expect(() => parseConfig(file)).toThrow(message))
})

describe('a plan', () => {
  test('lists changes and warnings, writes nothing, and shows no secret', async () => {
    const { device, simulator } = await connect()
    const found = await plan(device, {
      wifi2: { channel: 6, hidden: false, password: 'a new secret' },
      guestWifi: { encryption: 'none' },
      fixedTtl: { hops: 65 },
      portForwards: [forward('nas', 443)],
    })
    expect(formatPlan(found)).toMatchInlineSnapshot(`
      "+ portForwards nas
          enabled: true
          name: "nas"
          protocol: "tcp+udp"
          externalZone: "wan"
          externalPort: "443"
          internalZone: "lan"
          internalAddress: "192.168.1.20"
      ~ guestWifi (may cut the connection)
          encryption: "wpa2" -> "none"
      ~ wifi2 (may cut the connection)
          password: (not shown)
          channel: 0 -> 6
      Warning: guestWifi: Anyone nearby can join and read the traffic.
      Left out: fixedTtl · hops: It has no effect with the other settings."
    `)
    expect(JSON.stringify(found)).not.toMatch(/a new secret|correct-horse/)
    expect(simulator.requests.filter(({ operation }) => !/^(get|search)/.test(operation))).toEqual([])
  })

  test('never switches a WiFi on without the encryption that was asked for', async () => {
    const { device } = await connectOpenwrt()
    expect(
      await plan(device, { wifi2: { enabled: true, encryption: 'wpa2' }, ddns: { enabled: false } }),
    ).toMatchObject({
      steps: [],
      inSync: false,
      skipped: [
        { resource: 'ddns', reason: 'unsupported' },
        { resource: 'wifi2', reason: 'invalid', problems: { password: { code: 'shortWifiPassword' } } },
      ],
    })
  })

  test('warns of what a LAN move strands, unless the config takes it along', async () => {
    const { device } = await connect()
    await apply(device, { portForwards: [forward('nas', 443)] })
    const move = { lanNetwork: { address: '10.0.0.1' }, fileSharing: { server: '10.0.0.1' } }
    expect((await plan(device, move)).warnings).toMatchObject([{ code: 'stranded', row: 'nas' }])
    const along = await plan(device, { ...move, portForwards: [{ name: 'nas', internalAddress: '10.0.0.20' }] })
    expect(along).toMatchObject({ warnings: [], move: { from: '192.168.1.1', to: '10.0.0.1' } })
  })

  test('does not take a refused password for a router that lacks everything', async () => {
    const { simulator } = await connect()
    const site = { name: 'shop', url: '/cgi-bin', backend: webapi, fetch: simulator.fetch }
    const fleet = createFleet({ sites: [site], credentials: { username: 'admin', password: 'wrong' } })
    await expect(plan(fleet.router('shop').device, { wifi2: { channel: 6 } })).rejects.toThrow()
    await hurry(fleet.close())
  })
})

describe.each(BACKENDS)('rows on %s', (backend) => {
  test('are found however they are spelt, and removed only on request', async () => {
    const device = await connectTo(backend)
    const staticLeases = [{ name: 'nas', mac: '02-aa-00-00-00-01', address: '192.168.1.20' }]
    await apply(device, { staticLeases, aclRules: [drop] })
    expect(await plan(device, { staticLeases, aclRules: [drop] })).toMatchObject({ steps: [], inSync: true })
    expect((await plan(device, { staticLeases: [] })).steps).toEqual([])
    const pruned = await plan(device, { staticLeases: [], aclRules: [] }, { prune: ['aclRules'] })
    expect(namesIn(pruned)).toEqual(['remove aclRules'])
  })

  test('can swap their ports', async () => {
    const device = await connectTo(backend)
    await apply(device, { portForwards: [forward('a', 81), forward('b', 82)] })
    const swapped = { portForwards: [forward('a', 82), forward('b', 81)] }
    expect(await apply(device, swapped)).toMatchObject({ ok: true })
    expect((await plan(device, swapped, { prune: true })).inSync).toBe(true)
  })

  test('of the ACL go in together or not at all', async () => {
    const aclRules = [{ ...accept, sourceAddress: '192.168.1.777' }, drop]
    expect(await plan(await connectTo(backend), { aclRules })).toMatchObject({ steps: [], inSync: false })
  })
})

test('on OpenWrt, ACL rules get the order of their priorities', async () => {
  const { device } = await connectOpenwrt()
  await apply(device, { aclRules: [drop, accept] })
  const aclRules = [
    { ...drop, priority: 2 },
    { ...accept, priority: 1 },
  ]
  expect(await plan(device, { aclRules })).toMatchObject({ steps: [], skipped: [{ reason: 'order' }], inSync: false })
  await apply(device, { aclRules }, { prune: true })
  expect((await hurry(exportConfig(device, { only: ['aclRules'] }))).resources.aclRules).toMatchObject([accept, drop])
})

test('on OpenWrt, a plan foresees what only the router would refuse', async () => {
  const { device } = await connectOpenwrt()
  const found = await plan(device, { wifi5: { workMode: '11n', hidden: true }, aclRules: [{ action: 'accept' }] })
  expect(found.steps).toMatchObject([{ changes: [{ field: 'hidden' }] }])
  expect(found.skipped).toMatchObject([
    { problems: { sourceAddress: {} } },
    { resource: 'aclRules' },
    { field: 'workMode' },
  ])
})

test('on OpenWrt, one plan reaches a route over a new WAN, and the time server behind its client', async () => {
  const { device } = await connectOpenwrt()
  await hurry(device.update(kit.ntpConfig, { clientEnabled: false }))
  const resources = {
    ntpConfig: { clientEnabled: true, serverEnabled: true },
    wanConnection: { protocol: 'static', address: '198.51.100.2', netmask: '255.255.255.0', gateway: '198.51.100.1' },
    staticRoutes: [{ interface: 'wan', target: '10.8.0.0/16', gateway: '198.51.100.9' }],
  }
  expect(await apply(device, resources, { keepWithoutUplink: true })).toMatchObject({ ok: true })
  expect(await plan(device, resources)).toMatchObject({ steps: [], skipped: [] })
})

test('on OpenWrt, the radios get one country, from the one whose change stops no other', async () => {
  const { device } = await connectOpenwrt()
  const twoCountries = { wifi5: { country: 'DE' }, wifi2: { enabled: true, country: 'CN', channel: 13 } }
  expect(await apply(device, twoCountries)).toMatchObject({ ok: true })
  const again = await plan(device, twoCountries)
  expect(formatPlan(again)).toBe('Left out: wifi2 · country: All radios of this router have one country.')

  // Channel 13 is not for the US.
  expect(await plan(device, { wifi5: { country: 'US' } })).toMatchObject({
    steps: [],
    skipped: [{ problems: { country: { code: 'stopsRadio' } } }],
  })
  const abroad = { wifi5: { country: 'US' }, wifi2: { country: 'US', channel: 6 } }
  expect(await apply(device, abroad)).toMatchObject({ ok: true })
  expect(await plan(device, abroad)).toMatchObject({ steps: [], skipped: [] })
})

test.each(['access-point', 'renamed'] as const)(
  "OpenWrt as %s takes a webapi router's export",
  async (configuration) => {
    const { resources } = await hurry(exportConfig(await connectTo('webapi'), { secrets: true }))
    const { device } = await connectOpenwrt({ configuration })
    expect(await apply(device, resources, { keepWithoutUplink: true })).toMatchObject({ ok: true })
    const again = await plan(device, resources)
    expect(again.inSync).toBe(true)
    expect(again.skipped.some(({ resource }) => resource === 'guestWifi')).toBe(configuration === 'access-point')
  },
)

test('a route without a metric goes to another router', async () => {
  const { device } = await connectOpenwrt({ configuration: 'untidy' })
  const { resources } = await hurry(exportConfig(device, { only: ['staticRoutes'] }))
  expect(await plan(device, resources, { prune: true })).toMatchObject({ steps: [], skipped: [] })
  expect(await plan(await connectTo('openwrt'), resources)).toMatchObject({ inSync: false, skipped: [] })
})

describe("a pack's list with passwords", () => {
  test.each([
    ['described', networksInConfig],
    ['bare', [wifiNetworks]],
  ])('%s, is in sync with its export, and loses no row to one that cannot be added', async (_, resources) => {
    const { device } = await connectOpenwrt({ features: [networksFeature], configuration: 'tri-band' })
    const options = { resources, prune: true }
    const exported = (await hurry(exportConfig(device, { resources, only: ['wifiNetworks'] }))).resources
    expect(await plan(device, exported, options)).toMatchObject({ steps: [], skipped: [] })
    const renamed = (exported.wifiNetworks as { ssid: string }[]).map((row) => ({ ...row, ssid: `${row.ssid} 2` }))
    expect(await plan(device, { wifiNetworks: renamed }, options)).toMatchObject({ steps: [], inSync: false })
  })

  test('is changed by its key, and never stands beside the settings that it overlaps', async () => {
    const { device } = await connectOpenwrt({ features: [networksFeature], configuration: 'tri-band' })
    const options = { resources: networksInConfig }
    const [{ ssid }] = await hurry(device.read(wifiNetworks))
    const resources = {
      wifiNetworks: [{ ssid, password: 'a new secret' }],
      wifiRadios: [{ name: 'radio0', channel: 6 }],
    }
    const { ok, steps } = await apply(device, resources, { ...options, prune: ['wifiRadios'] })
    expect([ok, ...namesIn({ steps: steps.map(({ step }) => step) })]).toEqual([
      true,
      'edit wifiNetworks',
      'edit wifiRadios',
    ])
    expect(await plan(device, resources, options)).toMatchObject({ inSync: true })
    await expect(plan(device, { ...resources, wifi2: {} }, options)).rejects.toThrow('"wifi2" holds the same settings')
    expect((await hurry(exportConfig(device, options))).resources).not.toHaveProperty('wifiNetworks')
  })
})

test.each(['Zq7-good-secret', 'Zq7\n坏'])('no plan, result or audit record shows the secret %j', async (secret) => {
  const records: kit.WriteRecord[] = []
  fakeClock()
  const { device } = createFleet({
    sites: [{ name: 'Shop', url: '/cgi-bin', backend: webapi, fetch: createSimulator().fetch }],
    credentials: { username: 'admin', password: 'admin' },
    onWrite: (record) => records.push(record),
  }).router('Shop')
  const login = { username: 'shop', password: secret }
  const block = (kind: string, body: string) => `-----BEGIN ${kind}-----\n${body}\n-----END ${kind}-----\n`
  const key = block('PRIVATE KEY', secret)
  const found = await plan(device, {
    openVpnClient: { cert: block('CERTIFICATE', 'FAKE') + key, key },
    ddns: { enabled: true, server: 'dns.example', domain: 'shop.example', ...login },
    pptpClient: { enabled: true, server: 'vpn.example', ...login },
    wanConnection: { protocol: 'pppoe', ...login },
    wifi2: { password: secret },
  })
  const result = await hurry(applyPlan(device, found))
  await hurry(device.update(kit.wifi5, { password: secret }).catch(() => {}))
  expect(found.steps.length + found.skipped.length).toBe(5)
  const exported = await hurry(exportConfig(device, { only: ['openVpnClient', 'ddns'] }))
  expect(records).not.toEqual([])
  expect(formatPlan(found) + inspect([found, result, records, exported], { depth: null })).not.toMatch(
    /Zq7|correct-horse/,
  )
})

describe('applying', () => {
  test('switches off what is in the way, puts disruptive steps last, and stops at a failure', async () => {
    const { device, simulator } = await connect()
    await apply(device, { natAcceleration: { enabled: true } })
    const resources = { wifi2: { channel: 6 }, qosSwitch: { enabled: true }, natAcceleration: { enabled: false } }
    const found = await plan(device, { ...resources, firewall: { wanPingBlocked: false } }, { resources: [kit.wifi2] })
    expect(namesIn(found)).toEqual(['update natAcceleration', 'update qosSwitch', 'update firewall', 'update wifi2'])
    const onStep = ({ step }) => {
      if (step.resource === 'qosSwitch') simulator.expireTokens()
    }
    const { ok, steps } = await hurry(applyPlan(device, found, { onStep }))
    expect([ok, ...steps.map(({ status }) => status)]).toEqual([false, 'done', 'done', 'failed', 'not-run'])
  })

  test.each([{ channel: 11 }, { password: 'someone else' }])('refuses a plan made before %o', async (meanwhile) => {
    const { device } = await connect()
    const found = await plan(device, {
      voiceCommand: { enabled: true },
      wifi2: { channel: 6, password: 'a new secret' },
    })
    await hurry(device.update(kit.wifi2, meanwhile))
    await expect(hurry(applyPlan(device, found))).rejects.toMatchObject({ kind: 'conflict', problems: { wifi2: {} } })
    expect(await hurry(device.read(kit.voiceCommand))).toEqual({ enabled: false })
  })

  test.each([
    [false, { status: 'failed', lostUplink: 'undone', error: { kind: 'rolled-back' } }],
    [true, { status: 'done', lostUplink: 'kept' }],
  ])('answers OpenWrt at once when the uplink is lost (keep: %s)', async (keepWithoutUplink, result) => {
    const { device } = await connectOpenwrt({ profile: 'no-modem' })
    const start = Date.now()
    const wanConnection = { protocol: 'pppoe', username: 'nobody', password: 'wrong' }
    expect((await apply(device, { wanConnection }, { keepWithoutUplink })).steps).toMatchObject([result])
    expect(Date.now() - start).toBeLessThan(120_000)
  })

  test('follows OpenWrt to its new address, which confirms the move', async () => {
    fakeClock()
    const simulator = createOpenwrtSimulator({ acl: rpcdAcl })
    async function reconnect(address: string) {
      const device = deviceOn(simulator, `http://${address}/`)
      await device.signIn(ROOT)
      return device
    }
    const resources = { lanNetwork: { address: '10.0.0.1' }, dmz: { enabled: true, address: '10.0.0.9' } }
    const result = await apply(await hurry(reconnect('192.168.1.1')), resources, { reconnect })
    expect(result).toMatchObject({ ok: true, movedTo: '10.0.0.1' })
    await hurry(new Promise((resolve) => setTimeout(resolve, 200_000)))
    expect((await plan(await hurry(reconnect('10.0.0.1')), resources)).inSync).toBe(true)
  })
})
