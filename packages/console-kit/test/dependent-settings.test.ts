import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { webapi } from '../src/webapi'
import { connect, settle } from './connect'
import { BACKENDS, connectTo, refusalOf } from './routers'
import { preview } from './warnings'

const MAC = '02:AA:00:00:00:01'
const MOVE = { address: '192.168.50.1' }

describe.each(BACKENDS)('on %s', (backend) => {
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
