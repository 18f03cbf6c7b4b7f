import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { refusalOf } from './routers'

// What a page says, held against what the router's services then do.

describe('the DHCP pool', () => {
  test.each([
    [kit.lanNetwork, { address: '192.168.1.200' }],
    [kit.dhcpServer, { poolStart: 1, poolEnd: 50 }],
    // The pool would begin at the broadcast address.
    [kit.lanNetwork, { netmask: '255.255.255.192' }, "start '127'"],
  ])('never stops dnsmasq: $0.id $1', async (resource, change, start = "start '100'") => {
    const { device, simulator, editFile, changes } = await connectOpenwrt()
    editFile('dhcp', "start '100'", start)
    expect(await refusalOf(device.update(resource, change))).toEqual(['routerInPool'])
    expect([changes(), simulator.effects.dnsmasqRuns()]).toEqual([[], true])
  })

  test.each([
    ['255.255.255.0', "start '100'", '150', 100, 249],
    ['255.255.255.0', "start '100'", '250', 100, 254],
    ['255.255.255.192', "start '100'", '150', 36, 62],
    ['255.255.255.240', "start '100'", '150', 4, 14],
    ['255.255.255.0', "start '1'", '20', 2, 21],
    ['255.255.255.0', "start '192.168.1.50'", '20', 50, 69],
  ])('under %s, %s and limit %s is shown as it is served', async (netmask, start, limit, poolStart, poolEnd) => {
    const { device, simulator, editFile } = await connectOpenwrt()
    editFile('network', '255.255.255.0', netmask)
    editFile('dhcp', "start '100'", start)
    editFile('dhcp', "limit '150'", `limit '${limit}'`)
    expect(await settle(device.read(kit.dhcpServer))).toMatchObject({ poolStart, poolEnd })
    expect(simulator.effects.pool()).toEqual([`192.168.1.${poolStart}`, `192.168.1.${poolEnd}`])
  })

  test('that reaches past the subnet can be corrected', async () => {
    const { device, simulator } = await connectOpenwrt({ configuration: 'swconfig' })
    await settle(device.update(kit.dhcpServer, { poolStart: 120 }))
    expect(simulator.effects.pool()).toEqual(['192.168.1.120', '192.168.1.254'])
  })

  test('that spans more than the last octet is named whole', async () => {
    const { device, editFile } = await connectOpenwrt({ configuration: 'swconfig' })
    editFile('network', '255.255.255.0', '255.255.0.0')
    editFile('network', '192.168.1.1', '192.168.0.1')
    expect(await settle(device.read(kit.dhcpServer))).toMatchObject({ widePool: '192.168.0.100 – 192.168.1.93' })
  })

  test.each([
    ['23.05.5', true],
    ['25.12.0', true],
    ['SNAPSHOT', false],
  ])('without dhcpv4 reads on %s as %s, and can be switched on', async (version, enabled) => {
    const { device, simulator } = await connectOpenwrt({ configuration: 'swconfig', version })
    expect(await settle(device.read(kit.dhcpServer))).toMatchObject({ enabled })
    expect(simulator.effects.pool().length > 0).toBe(enabled)
    await settle(device.update(kit.dhcpServer, { enabled: true }))
    expect(simulator.effects.pool()).toHaveLength(2)
  })
})

describe('a reservation', () => {
  const lease = { mac: '02:00:00:00:0F:01', address: '192.168.1.33' }

  test.each(['ignore', 'infinite', '3d', '12H', '45m'])('cannot be called %s', async (name) => {
    const { device } = await connectOpenwrt()
    expect(await refusalOf(device.add(kit.staticLeases, { ...lease, name }))).toEqual(['keyword'])
  })

  test.each(['3d-printer', 'Ignored', '4k'])('called %s gets its name', async (name) => {
    const { device, simulator } = await connectOpenwrt()
    await settle(device.add(kit.staticLeases, { ...lease, name }))
    expect(simulator.effects.reservedLease(lease.mac)).toEqual({ address: lease.address, name })
  })

  test.each([
    [{ address: '172.16.0.30' }, []],
    [{ address: '172.16.0.1' }, ['routerAddress']],
    [{ address: '172.16.0.255' }, ['hostAddress']],
    [{ address: '172.17.0.30' }, ['outOfRange']],
    [{ mac: '02:00:00:00:0b:02' }, ['duplicate']],
  ])('beside a second LAN and a laptop with two MACs: %j gives %j', async (change, codes) => {
    const { device } = await connectOpenwrt({ configuration: 'several-lans' })
    expect(await refusalOf(device.add(kit.staticLeases, { ...lease, name: 'tv', ...change }))).toEqual(codes)
  })
})

test.each([
  ['23.05.5', 'America/New York'],
  ['24.10.2', 'America/New York'],
  ['25.12.0', 'America/New_York'],
  ['SNAPSHOT', 'America/New_York'],
])('LuCI of %s knows the time zone as %s', async (version, name) => {
  const { device, simulator } = await connectOpenwrt({ version })
  await settle(device.update(kit.ntpConfig, { timeZone: 'EST5EDT,M3.2.0,M11.1.0' }))
  expect(simulator.effects.zoneInLuci()).toBe(name)
})
