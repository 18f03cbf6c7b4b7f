import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { advance, settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { refusalOf } from './routers'

// What a page says, held against what the router's uplink then does.

describe("the owner's DNS servers", () => {
  test.each(['default', 'pppoe-vlan', 'renamed'])(
    "replace the provider's on %s, and give way again",
    async (configuration) => {
      const { device, simulator } = await connectOpenwrt({ configuration, profile: 'no-modem' })
      const before = simulator.effects.resolvers()
      expect(before).toContain('2001:db8::53')
      await settle(device.update(kit.wanConnection, { primaryDns: '192.0.2.53' }))
      expect(simulator.effects.resolvers()).toEqual(['192.0.2.53'])

      await settle(device.update(kit.ipv6Network, { dns: '2001:db8::99' }))
      await settle(device.update(kit.ipv6Network, { dns: '' }))
      expect(simulator.effects.resolvers()).toEqual(['192.0.2.53'])
      await settle(device.update(kit.wanConnection, { primaryDns: '' }))
      expect(simulator.effects.resolvers()).toEqual(before)
    },
  )
})

describe('IPv6 over PPPoE', () => {
  test.each(['pppoe-vlan', 'untidy'])('is on by itself on %s, and goes off and on', async (configuration) => {
    const { device, simulator } = await connectOpenwrt({ configuration })
    expect(await settle(device.read(kit.ipv6Network))).toMatchObject({ enabled: true, wanMode: 'dhcpv6' })
    await settle(device.update(kit.ipv6Network, { enabled: false }))
    expect(simulator.effects.uplinkIpv6()).toEqual([])
    await settle(device.update(kit.ipv6Network, { enabled: true }))
    expect(simulator.effects.uplinkIpv6()).toEqual(['2001:db8::24'])
  })

  test("takes a static address on the session, in the WAN's zone", async () => {
    const { device, changes } = await connectOpenwrt({ configuration: 'pppoe-vlan' })
    await settle(
      device.update(kit.ipv6Network, { wanMode: 'static', address: '2001:db8::2/64', gateway: '2001:db8::1' }),
    )
    expect(changes()).toEqual(
      expect.arrayContaining([
        'network.wan.ipv6=1',
        'network.wan6.device=@wan',
        'firewall.@zone(wan).network=[wan|modem|wan6]',
      ]),
    )
    expect((await settle(device.read(kit.wanStatus))).ipv6Addresses).toEqual(['2001:db8::2/64'])
  })

  test.each([
    [false, []],
    [true, ['2001:db8::24']],
  ])('stays %s when the WAN becomes PPPoE', async (enabled, addresses) => {
    const { device, simulator } = await connectOpenwrt()
    await settle(device.update(kit.ipv6Network, { enabled }))
    await settle(device.update(kit.wanConnection, { protocol: 'pppoe', username: 'me', password: 'broadband' }))
    expect(await settle(device.read(kit.ipv6Network))).toMatchObject({ enabled })
    expect(simulator.effects.uplinkIpv6()).toEqual(addresses)
  })
})

test.each([
  ['several-lans', 'lan', '192.168.1.2', true],
  ['several-lans', 'lan', '192.168.2.2', false],
  ['several-lans', 'office', '172.16.0.2', true],
  ['several-lans', 'office', '192.168.1.2', false],
  ['several-lans', 'wan', '198.51.100.1', false],
  ['untidy', 'lan', '192.168.93.2', true],
  ['untidy', 'wan', '203.0.113.254', true],
  ['dsa-vlans', 'lan', '192.168.1.2', true],
  ['dsa-vlans', 'lan', '192.168.20.2', false],
])('on %s, a route over %s by %s is installed (%s), or else refused', async (configuration, name, gateway, works) => {
  const { device, simulator } = await connectOpenwrt({ configuration })
  const codes = await refusalOf(device.add(kit.staticRoutes, { interface: name, target: '10.99.0.0', gateway }))
  expect([codes, simulator.effects.routes().includes('10.99.0.0')]).toEqual([works ? [] : ['outOfRange'], works])
})

describe('a QMI modem', () => {
  test.each([
    ['lte', { technology: 'LTE', signal: -67 }],
    ['lte,5gnr', { technology: '5G NSA', signal: -67 }],
    ['5gnr', { technology: '5G', signal: -88 }],
  ])('on %s reads as %j', async (modes, expected) => {
    const { device, editFile } = await connectOpenwrt({ configuration: 'modem-only' })
    editFile('network', 'lte,5gnr', modes)
    expect(await settle(device.read(kit.modemSignals))).toMatchObject([expected])
  })

  test('is asked one thing at a time', async () => {
    const { device, simulator } = await connectOpenwrt({ configuration: 'modem-only' })
    await settle(device.read(kit.modemSignals))
    const perRequest = simulator.requests.map(
      (calls) => calls.filter(({ args }) => args.command === '/sbin/uqmi').length,
    )
    expect(perRequest.filter(Boolean)).toEqual([1, 1, 1, 1])
  })

  test('is left alone while it dials', async () => {
    const { device, simulator, editFile, operations } = await connectOpenwrt({ configuration: 'modem-only' })
    const before = await settle(device.read(kit.modemSignals))
    editFile('network', "'internet'", "'web.invalid'")
    await advance(35_000)
    simulator.requests.length = 0
    expect(await settle(device.read(kit.modemSignals))).toEqual(before)
    expect(operations()).not.toContain('file.exec')
  })
})
