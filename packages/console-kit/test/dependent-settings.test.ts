import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { webapi } from '../src/webapi'
import { connect, settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { BACKENDS, connectTo, refusalOf } from './routers'

const MAC = '02:AA:00:00:00:01'
const SPEEDS = { uploadKilobytesPerSecond: 10, downloadKilobytesPerSecond: 10 }
const MOVE = { address: '192.168.50.1' }

const summary = (warnings: kit.Warning[]) => warnings.map(({ resource, code }) => `${resource.id} ${code}`).sort()
const preview = async (device, resource, changes, row?) =>
  summary(await settle(kit.previewChange(device, resource, { changes, row })))
const marksOf = async (device, ...resources) =>
  summary((await settle(Promise.all(resources.map((resource) => kit.readWarnings(device, resource))))).flat())

async function moveAlong(device: kit.Device, changes) {
  const warnings = await settle(kit.previewChange(device, kit.lanNetwork, { changes }))
  await settle(kit.mendWarnings(device, warnings, () => device.update(kit.lanNetwork, changes)))
}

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

  test("broadcast, zeros and the router's own are no terminal's MAC", async () => {
    const device = await connectTo(backend)
    const { mac: own } = await settle(device.read(kit.lanAddressing))
    for (const [mac, code] of [
      ['FF:FF:FF:FF:FF:FF', 'reserved'],
      ['00:00:00:00:00:00', 'reserved'],
      [own, 'routerAddress'],
    ]) {
      expect(await refusalOf(device.update(kit.macBlacklist, { macs: [mac] }))).toEqual([code])
      expect(await refusalOf(device.add(kit.parentalRules, { mac }))).toEqual([code])
      expect(await refusalOf(device.add(kit.staticLeases, { name: 'x', mac, address: '192.168.1.9' }))).toEqual([code])
    }
  })

  test("a reservation of another terminal's address asks", async () => {
    const device = await connectTo(backend)
    const { address, mac } = (await settle(device.read(kit.dhcpLeases))).at(-1)
    expect(await preview(device, kit.staticLeases, { mac: MAC, address })).toEqual(['staticLeases held'])
    expect(await preview(device, kit.staticLeases, { mac, address })).toEqual([])
  })

  test('a parental rule is there once', async () => {
    const device = await connectTo(backend)
    const add = (rule) => refusalOf(device.add(kit.parentalRules, { mac: MAC, ...rule }))
    expect([await add({}), await add({ description: 'again' }), await add({ endTime: '08:00' })]).toEqual([
      [],
      ['duplicate'],
      [],
    ])
  })

  test('a list under a switch that is off is marked, and the mend switches it on', async () => {
    const device = await connectTo(backend)
    await settle(device.update(kit.domainFilter, { enabled: false, domains: ['example.com'] }))
    const [warning] = await settle(kit.readWarnings(device, kit.domainFilter))
    expect(warning).toMatchObject({ code: 'switchedOff', markOnly: true })
    await settle(kit.mendWarnings(device, [warning]))
    expect(await settle(device.read(kit.domainFilter))).toMatchObject({ enabled: true })
  })

  test("an open network, a guest network with the main one's name and DHCP off ask, and an ordinary save does not", async () => {
    const device = await connectTo(backend)
    await settle(
      device.update(kit.wifi2, { enabled: true, ssid: 'Home', encryption: 'wpa2', password: 'correct-horse' }),
    )
    expect(await preview(device, kit.wifi2, { encryption: 'none' })).toEqual(['wifi2 openNetwork'])
    const guest = { enabled: true, ssid: 'Home', encryption: 'wpa2' }
    expect(await preview(device, kit.guestWifi, guest)).toEqual(['guestWifi sameName'])
    expect(await preview(device, kit.dhcpServer, { enabled: false })).toContain('dhcpServer dhcpOff')
    expect(await preview(device, kit.wifi2, { channel: 6 })).toEqual([])
    expect(await preview(device, kit.dhcpServer, { leaseTime: '2h' })).toEqual([])
  })

  test('the access control list is judged as a whole', async () => {
    const device = await connectTo(backend)
    expect(await preview(device, kit.aclRules, {})).toEqual(['aclRules blocksAll'])
    const input = { direction: 'input', protocol: 'tcp', targetPort: '443' } as const
    const first = backend === 'webapi' ? { priority: 1 } : {}
    await settle(device.add(kit.aclRules, { ...input, ...first, action: 'accept', sourceAddress: '192.168.1.9' }))
    expect(await preview(device, kit.aclRules, input)).toEqual(['aclRules lockOut'])
    const rules = await settle(device.add(kit.aclRules, input))
    const accept = rules.find(({ sourceAddress }) => sourceAddress === '192.168.1.9')
    for (const changes of [{ enabled: false }, { priority: 999 }, { sourceAddress: '192.168.1.8' }, undefined])
      expect(await preview(device, kit.aclRules, changes, accept)).toEqual(['aclRules lockOut'])
    expect(await preview(device, kit.aclRules, { protocol: 'all', targetPort: '' }, accept)).toContain(
      'aclRules dropsPorts',
    )
    expect(await preview(device, kit.aclRules, { sourceAddress: '192.168.1.7' })).toEqual([])
    expect(await preview(device, kit.lanNetwork, MOVE)).toContain('aclRules lockOut')
  })

  test('the new password is not the old one, nor the IPv6 gateway the router', async () => {
    const device = await connectTo(backend)
    const password = { oldPassword: 'admin', newPassword: 'admin', repeatedPassword: 'admin' }
    expect(await refusalOf(device.run(kit.changePassword, password))).toEqual(['samePassword'])
    const ipv6 = { enabled: true, wanMode: 'static', address: '2001:db8::2/64', gateway: '2001:DB8:0::2' }
    expect(await refusalOf(device.update(kit.ipv6Network, ipv6))).toEqual(['routerAddress'])
  })

  test.each([
    ['wifi2', { country: 'US', channel: 13 }, ['channel']],
    ['wifi2', { country: 'DE', channel: 13 }, []],
    ['wifi5', { country: 'DE', channel: 140, bandwidthMhz: 80 }, ['bandwidthMhz']],
    ['wifi5', { country: 'DE', channel: 132, bandwidthMhz: 40 }, []],
    ['wifi5', { country: 'CN', channel: 100, bandwidthMhz: 20 }, ['channel']],
  ])('%s with %j refuses %j', async (id, changes, fields) => {
    const device = await connectTo(backend)
    const error = await settle(device.update({ wifi2: kit.wifi2, wifi5: kit.wifi5 }[id], changes)).catch(
      (thrown) => thrown,
    )
    expect(error instanceof kit.DeviceError ? Object.keys(error.problems) : []).toEqual(fields)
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

test('a share lies on a mounted disk', async () => {
  const { device } = await connect()
  for (const directory of ['/', '//', '/mnt/sda1/../..'])
    expect(await refusalOf(device.update(kit.fileSharing, { directory }))).toEqual(['notOnDisk'])
  expect(await preview(device, kit.fileSharing, { directory: '/mnt/mmcblk0p1' })).toEqual(['fileSharing noDisk'])
  expect(await preview(device, kit.fileSharing, { directory: '/mnt/sda1/films' })).toEqual([])
  for (const command of [kit.unmountDisk, kit.formatDisk]) {
    expect(await preview(device, command, { disk: 'sda1' })).toEqual(['fileSharing noDisk'])
    expect(await preview(device, command, { disk: 'mmcblk0p1' })).toEqual([])
  }
})

test('two tunnels do not both take the default route unasked', async () => {
  const { device } = await connect()
  const client = { enabled: true, server: 'vpn.example', username: 'u', password: 'p', defaultRoute: true }
  await settle(device.update(kit.pptpClient, client))
  expect(await preview(device, kit.l2tpClient, client)).toContain('l2tpClient twoDefaultRoutes')
  expect(await preview(device, kit.l2tpClient, { ...client, defaultRoute: false })).toEqual([])
})

test.each([
  [{ primaryHost: 'gogle', secondaryHost: '' }, ['watchdog rebootLoop']],
  [{ primaryHost: 'example.com', secondaryHost: 'example.com' }, ['watchdog rebootLoop']],
  [{}, []],
])('a watchdog that reboots with %j: %j', async (hosts, expected) => {
  const { device } = await connect()
  expect(await preview(device, kit.watchdog, { ...hosts, action: 'reboot' })).toEqual(expected)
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

test("a feature's own checks join in, and what cannot be read is said to be unchecked", async () => {
  const { simulator } = await connect()
  const check = kit.defineCheck(kit.firewall, {
    dependsOn: [kit.lanAddressing],
    judge: (_, { now }) => [{ code: 'own', subject: now(kit.lanAddressing)?.address }],
  })
  const backend = webapi({ url: '/cgi-bin', fetch: simulator.fetch, features: [{ checks: [check] }] })
  const sound = kit.createDevice({ backend })
  await sound.signIn({ username: 'admin', password: 'admin' })
  expect(await preview(sound, kit.lanNetwork, MOVE)).toEqual(['fileSharing stranded', 'firewall own'])
  const broken = { read: () => Promise.reject(new kit.DeviceError('unreachable')) }
  const device = kit.createDevice({ backend: kit.withDriver(backend, kit.dmz, broken as never) })
  await device.signIn({ username: 'admin', password: 'admin' })
  expect(await preview(device, kit.lanNetwork, MOVE)).toContain('dmz unchecked')
})
