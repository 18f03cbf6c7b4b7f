import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { advance, settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { refusalOf } from './routers'

// What a page says, held against what the router's services then do.

const PHONE = { mac: '02:00:00:00:01:03', address: '192.168.1.134' }
const forward = { name: 'Game', internalAddress: '192.168.1.120' }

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

describe('a port forward', () => {
  test('cannot come from the LAN', async () => {
    const { device, changes } = await connectOpenwrt()
    const save = device.add(kit.portForwards, { ...forward, externalZone: 'lan', externalPort: '80' })
    expect([await refusalOf(save), changes()]).toEqual([['choice'], []])
  })

  test('from the LAN that was stored is undone when switching it on locks the owner out', async () => {
    const { device, simulator } = await connectOpenwrt()
    simulator.files['/etc/config/firewall'] +=
      "config redirect\n\toption name 'Web'\n\toption src 'lan'\n\toption src_dport '80'\n\toption dest_ip '192.168.1.120'\n\toption enabled '0'\n"
    const [row] = await settle(device.read(kit.portForwards))
    expect(await refusalOf(device.edit(kit.portForwards, row, { enabled: true }))).toEqual(['rolled-back'])
  })

  test.each([
    ['', '192.168.1.120:8005'],
    ['8000-8009', '192.168.1.120:8005'],
    ['9000', '192.168.1.120:9000'],
  ])('of 8000-8009 to %j brings 8005 to %s', async (internalPort, target) => {
    const { device, simulator } = await connectOpenwrt()
    await settle(device.add(kit.portForwards, { ...forward, externalPort: '8000-8009', internalPort }))
    expect(simulator.effects.forwardedTo(8005)).toBe(target)
  })

  test('cannot shift a range, by either end', async () => {
    const { device } = await connectOpenwrt()
    const range = { ...forward, externalPort: '8000-8009' }
    expect(await refusalOf(device.add(kit.portForwards, { ...range, internalPort: '9000-9009' }))).toEqual([
      'rangeLength',
    ])
    const [row] = await settle(device.add(kit.portForwards, { ...range, internalPort: '8000-8009' }))
    expect(await refusalOf(device.edit(kit.portForwards, row, { externalPort: '7000-7009' }))).toEqual(['rangeLength'])
  })

  test('whose stored range is shifted shows the one port that it leads to', async () => {
    const { device, simulator, editFile } = await connectOpenwrt({ configuration: 'untidy' })
    editFile('firewall', "option reflection '0'", "option dest_port '28000-28050'")
    const [row] = await settle(device.read(kit.portForwards))
    expect(`${row.internalAddress}:${row.internalPort}`).toBe(simulator.effects.forwardedTo(27_007))
  })

  test.each(['renamed', 'dsa-vlans'])('and the DMZ use the real zones of %s', async (configuration) => {
    const { device, simulator } = await connectOpenwrt({ configuration })
    await settle(device.add(kit.portForwards, { ...forward, externalPort: '8080' }))
    await settle(device.update(kit.dmz, { enabled: true, address: '192.168.1.121' }))
    expect([8080, 22].map(simulator.effects.forwardedTo)).toEqual(['192.168.1.120:8080', '192.168.1.121:22'])
    expect(simulator.files['/etc/config/firewall']).not.toContain("dest 'lan'")
  })
})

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

test('parental hours follow a new time zone at once', async () => {
  const { device, simulator } = await connectOpenwrt()
  expect(simulator.effects.zoneInFirewall()).not.toBe('JST-9')
  await settle(device.update(kit.ntpConfig, { timeZone: 'JST-9' }))
  expect(simulator.effects.zoneInFirewall()).toBe('JST-9')
})

describe('IPv6 is covered too', () => {
  const pings = ({ effects }) => [effects.answersPing('ipv4'), effects.answersPing('ipv6')]

  test.each(['default', 'renamed'])('by "Block WAN ping" on %s', async (configuration) => {
    const { device, simulator } = await connectOpenwrt({ configuration })
    await settle(device.update(kit.firewall, { wanPingBlocked: true }))
    expect(pings(simulator)).toEqual([false, false])
    expect(simulator.files['/etc/config/firewall']).toContain('neighbour-solicitation')
    await settle(device.update(kit.firewall, { wanPingBlocked: false }))
    expect(pings(simulator)).toEqual([true, true])
  })

  test('so a ping that is blocked for IPv4 alone does not read as blocked', async () => {
    const { device, editFile } = await connectOpenwrt()
    editFile('firewall', "'Allow-Ping'", "'Allow-Ping'\n\toption enabled '0'")
    expect(await settle(device.read(kit.firewall))).toMatchObject({ wanPingBlocked: false })
  })

  test('by a rule that blocks a known terminal, for as long as it does', async () => {
    const { device, simulator } = await connectOpenwrt()
    const files = { ...simulator.files }
    const getsOut = (port = 443) => ['ipv4', 'ipv6'].map((family) => simulator.effects.letsOut(PHONE.mac, family, port))
    const own = async (write) => (await settle(write)).filter(({ readOnly }) => !readOnly)
    let [rule, ...others] = await own(device.add(kit.aclRules, { sourceAddress: PHONE.address, targetPort: '443' }))
    expect([getsOut(), getsOut(80), rule.facts, others]).toEqual([
      [false, false],
      [true, true],
      { ipv6Mac: PHONE.mac },
      [],
    ])
    ;[rule] = await own(device.edit(kit.aclRules, rule, { enabled: false }))
    expect(getsOut()).toEqual([true, true])
    ;[rule] = await own(device.edit(kit.aclRules, rule, { enabled: true, sourceAddress: '192.168.1.77' }))
    expect([getsOut(), rule.facts]).toEqual([[true, true], { family: 'IPv4' }])
    ;[rule] = await own(device.edit(kit.aclRules, rule, { sourceAddress: PHONE.address }))
    await settle(device.remove(kit.aclRules, rule))
    expect(simulator.files).toEqual(files)
  })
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
