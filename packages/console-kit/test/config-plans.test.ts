import { describe, expect, test } from 'vitest'
import { exportConfig, formatPlan } from '../src/config'
import * as kit from '../src/device'
import { networksFeature, networksInConfig, wifiNetworks } from '../src/features/networks/device'
import { createFleet } from '../src/fleet-device'
import { webapi } from '../src/webapi'
import { connect } from './connect'
import { hurry } from './hurry'
import { connectOpenwrt } from './openwrt'
import { apply, namesIn, plan } from './plans'
import { BACKENDS, connectTo } from './routers'

const forward = (name: string, externalPort: number) => ({ name, externalPort, internalAddress: '192.168.1.20' })
const accept = { action: 'accept', sourceAddress: '192.168.1.7' }
const drop = { action: 'drop', sourceAddress: '192.168.1.0/24' }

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
