import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { webapi } from '../src/webapi'
import { connect, settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { BACKENDS, connectTo, refusalOf } from './routers'
import { marksOf, moveAlong, preview } from './warnings'

const MAC = '02:AA:00:00:00:01'
const SPEEDS = { uploadKilobytesPerSecond: 10, downloadKilobytesPerSecond: 10 }
const MOVE = { address: '192.168.50.1' }

describe.each(BACKENDS)('on %s', (backend) => {
  const DEPENDANTS = [kit.dmz, kit.portForwards, kit.staticLeases, kit.staticRoutes]
  const STRANDED = DEPENDANTS.map(({ id }) => `${id} stranded`)

  async function household() {
    const device = await connectTo(backend)
    for (const resource of [kit.portForwards, kit.staticLeases, kit.staticRoutes] as kit.Collection<object>[])
      for (const row of await settle(device.read(resource)))
        if (!row.readOnly) await settle(device.remove(resource, row))
    await settle(device.add(kit.staticLeases, { name: 'nas', mac: MAC, address: '192.168.1.20' }))
    await settle(device.add(kit.portForwards, { name: 'nas', externalPort: '8443', internalAddress: '192.168.1.20' }))
    await settle(device.add(kit.staticRoutes, { interface: 'lan', target: '10.8.0.0', gateway: '192.168.1.30' }))
    await settle(device.update(kit.dmz, { enabled: true, address: '192.168.1.40' }))
    return device
  }

  test('a LAN move names what it strands, does not stop a script, and leaves it marked, to be mended later', async () => {
    const device = await household()
    expect(await marksOf(device, ...DEPENDANTS)).toEqual([])
    expect(await preview(device, kit.lanNetwork, MOVE)).toEqual(expect.arrayContaining(STRANDED))
    await settle(device.update(kit.lanNetwork, MOVE))
    expect(await marksOf(device, ...DEPENDANTS)).toEqual(STRANDED)
    for (const resource of DEPENDANTS)
      await settle(kit.mendWarnings(device, await settle(kit.readWarnings(device, resource))))
    expect(await marksOf(device, ...DEPENDANTS)).toEqual([])
  })

  test("a router that takes a terminal's address strands what led there", async () => {
    const stranded = await preview(await household(), kit.lanNetwork, { address: '192.168.1.20' })
    expect(stranded).toEqual(expect.arrayContaining(['portForwards stranded', 'staticLeases stranded']))
  })

  test('the mends move every entry along', async () => {
    const device = await household()
    await moveAlong(device, MOVE)
    expect(await marksOf(device, ...DEPENDANTS)).toEqual([])
    expect(await settle(Promise.all(DEPENDANTS.map(device.read)))).toMatchObject([
      { address: '192.168.50.40' },
      [{ internalAddress: '192.168.50.20' }],
      [{ address: '192.168.50.20' }],
      [{ gateway: '192.168.50.30' }],
    ])
  })

  test('a pool is fitted into a smaller LAN', async () => {
    const device = await connectTo(backend)
    await settle(
      device.update(kit.dhcpServer, backend === 'webapi' ? { poolStart: 20, poolEnd: 80 } : { leaseTime: '1h' }),
    )
    const lan = { address: '192.168.7.129', netmask: '255.255.255.128' }
    expect(await preview(device, kit.lanNetwork, lan)).toContain('dhcpServer stranded')
    await moveAlong(device, lan)
    const poolStart = backend === 'webapi' ? 130 : 228
    expect(await settle(device.read(kit.dhcpServer))).toMatchObject({ poolStart, poolEnd: 254 })
    expect(await refusalOf(device.update(kit.dhcpServer, { poolStart: 20 }))).toEqual(['range'])
  })

  test("a LAN on the WAN's subnet is refused", async () => {
    const device = await connectTo(backend)
    const { address } = await settle(device.read(kit.wanAddressing))
    expect(await refusalOf(device.update(kit.lanNetwork, { address: address.replace(/\d+$/, '9') }))).toEqual([
      'wanOverlap',
    ])
  })

  test.each(['127.0.0.1', '224.0.0.1', '0.1.2.3', '255.255.255.255'])('%s is no host anywhere', async (address) => {
    const device = await connectTo(backend)
    const wan = { protocol: 'static', address: '203.0.113.5', netmask: '255.255.255.0', gateway: '203.0.113.1' }
    for (const write of [
      () => device.update(kit.wanConnection, { ...wan, address }),
      () => device.update(kit.wanConnection, { ...wan, gateway: address }),
      () => device.update(kit.wanConnection, { primaryDns: address }),
      () => device.add(kit.portForwards, { name: 'x', externalPort: '81', internalAddress: address }),
      () => device.add(kit.staticRoutes, { interface: 'lan', target: '10.8.0.0', gateway: address }),
    ])
      expect(await refusalOf(write())).toEqual(['reserved'])
  })

  test('a forward needs an interface or a route, and keeps its route from being deleted unasked', async () => {
    const device = await connectTo(backend)
    const forward = { name: 'far', externalPort: '81', internalAddress: '192.168.2.50' }
    expect(await preview(device, kit.portForwards, forward)).toEqual(['portForwards stranded'])
    const routes = await settle(
      device.add(kit.staticRoutes, { interface: 'lan', target: '192.168.2.0', gateway: '192.168.1.2' }),
    )
    expect(await preview(device, kit.portForwards, forward)).toEqual([])
    await settle(device.add(kit.portForwards, forward))
    expect(await preview(device, kit.staticRoutes, undefined, routes.at(-1))).toEqual(['portForwards stranded'])
  })

  test.each([
    ['9000-9002', ['rangeLength']],
    ['9000-9010', backend === 'openwrt' ? ['rangeLength'] : []],
    ['9000', []],
  ])('7000-7010 forwarded to %s: %j', async (internalPort, codes) => {
    const device = await connectTo(backend)
    const forward = { name: 'x', externalPort: '7000-7010', internalAddress: '192.168.1.9', internalPort }
    expect(await refusalOf(device.add(kit.portForwards, forward))).toEqual(codes)
  })

  test('a route is no duplicate, has its gateway on the link, and leaves the LAN alone', async () => {
    const device = await household()
    const add = (route) => refusalOf(device.add(kit.staticRoutes, route))
    const route = { interface: 'lan', target: '10.8.0.0', gateway: '192.168.1.31' }
    expect(await add(route)).toEqual(['duplicate'])
    expect(await add({ ...route, metric: 2 })).toEqual([])
    expect(await add({ interface: 'wan', target: '192.168.1.0' })).toEqual(['divertsLan'])
    expect(await add({ interface: 'wan', target: '192.168.0.0', netmask: '255.255.0.0' })).toEqual([])
    const offLink = { target: '10.9.0.0', gateway: '172.16.0.1' }
    expect(await preview(device, kit.staticRoutes, { ...offLink, interface: 'lan' })).toEqual(['staticRoutes stranded'])
    expect(await preview(device, kit.staticRoutes, { ...offLink, interface: 'wan' })).toEqual(['staticRoutes offLink'])
  })
})

test('OpenWrt refuses a router inside the pool, in both forms', async () => {
  const { device, changes } = await connectOpenwrt()
  expect(await refusalOf(device.update(kit.lanNetwork, { address: '192.168.1.200' }))).toEqual(['routerInPool'])
  expect(await refusalOf(device.update(kit.dhcpServer, { poolStart: 1 }))).toEqual(['routerInPool'])
  expect(changes()).toEqual([])
  await moveAlong(device, { address: '192.168.1.200' })
  expect(await settle(device.read(kit.dhcpServer))).toMatchObject({ poolStart: 100, poolEnd: 199 })
})

test('speed limits do not overlap, wait for their switch, and move with the LAN, as the share does', async () => {
  const { device } = await connect()
  await settle(device.add(kit.qosRules, { ...SPEEDS, target: '192.168.1.10-20' }))
  await settle(device.add(kit.qosRules, { ...SPEEDS, target: '192.168.1.21' }))
  expect(await refusalOf(device.add(kit.qosRules, { ...SPEEDS, target: '192.168.1.15' }))).toEqual(['duplicate'])
  expect(await marksOf(device, kit.qosRules)).toEqual(Array(2).fill('qosRules switchedOff'))
  await moveAlong(device, MOVE)
  const targets = (await settle(device.read(kit.qosRules))).map(({ target }) => target)
  expect(targets).toEqual(['192.168.50.10-192.168.50.20', '192.168.50.21'])
  expect(await settle(device.read(kit.fileSharing))).toMatchObject({ server: '192.168.50.1' })
})

test('the mask of a dialled link is not offered for a static address', async () => {
  const reply = {
    errCode: 0,
    proto: 'pppoe',
    ipaddr: '203.0.113.9',
    netmask: '255.255.255.255',
    gateway: '198.51.100.1',
  }
  const { simulator } = await connect()
  const fetch = (url, init) => (`${url}`.includes('get_wan_config') ? Response.json(reply) : simulator.fetch(url, init))
  const device = kit.createDevice({
    backend: webapi({ url: '/cgi-bin', fetch: async (url, init) => fetch(url, init) }),
  })
  await device.signIn({ username: 'admin', password: 'admin' })
  expect(await refusalOf(device.update(kit.wanConnection, { protocol: 'static' }))).toEqual(['required'])
})
