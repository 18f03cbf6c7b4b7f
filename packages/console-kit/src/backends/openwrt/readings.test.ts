import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { resources } from '../../../test/resources'
import * as kit from '../../device'
import { rpcdAcl } from '../../openwrt'

test.each(
  [
    [
      kit.systemInfo,
      {
        model: 'Virtual Router',
        firmwareVersion: '24.10.2',
        address: '192.168.1.1',
        mac: '02:00:00:00:00:01',
        timeZone: 'CET-1CEST,M3.5.0,M10.5.0/3',
        clockEpochSeconds: Date.UTC(2026, 2, 1, 12) / 1000,
      },
    ],
    [kit.systemStatus, { cpuPercent: expect.closeTo(15, 0), terminalCount: 5 }],
    [kit.wanStatus, { protocol: 'pppoe', address: '203.0.113.77', receivedBytes: expect.any(Number) }],
    [
      kit.wanAddressing,
      { netmask: '255.255.255.255', gateway: '203.0.113.254', dnsServers: ['192.0.2.53', '192.0.2.54', '192.0.2.55'] },
    ],
    [kit.pppoeStatus, { connected: true }],
    [
      kit.topology,
      {
        uplink: 'ethernet',
        ports: ['wan', 'lan1', 'lan2', 'lan3'].map((name) => ({ name, connected: name !== 'lan3' })),
      },
    ],
    [kit.modemSignals, [{ operator: 'Test Network', technology: 'LTE', signal: 64, imei: '490154203237518' }]],
    [kit.modemLinks, [{ address: '198.51.100.18' }]],
    [kit.radio2, { enabled: true, ssid: 'Café', channel: 1, mac: '02:00:00:00:11:01' }],
    [
      kit.wifi2,
      {
        ssid: 'Café',
        encryption: 'wpa2',
        password: "it's a secret",
        hidden: false,
        channel: 0,
        bandwidthMhz: 40,
        workMode: '11n',
        macList: ['02:00:00:00:0A:0A', '02:00:00:00:0A:0B'],
      },
    ],
    [kit.wifi5, { ssid: 'Café 5', encryption: 'wpa2-wpa3', bandwidthMhz: 160, workMode: '11ax' }],
    [kit.guestWifi, { enabled: false, ssid: 'Café guests', encryption: 'owe' }],
    [kit.wifiPower, { level: '17 / 20 dBm' }],
    [
      kit.dhcpServer,
      {
        poolPrefix: '192.168.1',
        poolStart: 50,
        poolEnd: 199,
        leaseTime: '24h',
        extraOption: '6,192.168.1.2; 42,192.168.1.1',
      },
    ],
    [kit.ipv6Network, { enabled: false, wanMode: 'dhcpv6', lanMode: 'hybrid' }],
    [
      kit.portForwards,
      [{ name: 'Games', protocol: 'tcp+udp', externalPort: '27000-27050', enabled: true }, { readOnly: true }],
    ],
    [
      kit.parentalRules,
      [{ mac: '02:00:00:00:01:04', startTime: '15:00', endTime: '17:00', weekdays: [1, 2, 3] }, { readOnly: true }],
    ],
  ].map(([resource, expected]) => [resource.id, expected, resource]),
)('%s of the untidy router', async (_, expected, resource) => {
  const { device } = await connectOpenwrt({ configuration: 'untidy' })
  expect(await settle(device.read(resource))).toMatchObject(expected)
})

test('terminals join leases, neighbours and stations, and leave the upstream router out', async () => {
  const { device } = await connectOpenwrt({ configuration: 'untidy' })
  const terminals = await settle(device.read(kit.terminals))
  expect(terminals).toHaveLength(5)
  expect(terminals.slice(1, 3)).toEqual([
    { name: 'nas', mac: '02:00:00:00:01:02', address: '192.168.1.10', network: 'lan' },
    {
      name: 'phone',
      mac: '02:00:00:00:01:03',
      address: '192.168.1.134',
      network: 'Café 5',
      signal: -52,
      megabitsPerSecond: 867,
      bandwidthMegahertz: 80,
      blocked: false,
    },
  ])
})

test("the log is newest first, in the router's time zone", async () => {
  const { device } = await connectOpenwrt({ configuration: 'untidy' })
  expect((await settle(device.read(kit.systemLog))).slice(0, 5).map(({ date, type }) => [date, type])).toEqual([
    ['2026-03-01 12:53:00', 'system'],
    ['2026-03-01 12:43:00', 'network'],
    ['2026-03-01 12:33:00', 'network'],
    ['2026-03-01 12:23:00', 'network'],
    ['2026-03-01 12:13:00', 'other'],
  ])
})

test.each([
  [
    'network',
    "'255.255.255.0'",
    "'255.255.255.0'",
    "option leasetime '12h'",
    "option leasetime 'infinite'",
    ['leaseTime'],
  ],
  [
    'network',
    "'255.255.255.0'",
    "'255.255.0.0'",
    "option limit '150'",
    "option limit '500'",
    ['poolPrefix', 'poolStart', 'poolEnd'],
  ],
])('DHCP fields that the form cannot express are left out: %#', async (config, mask, newMask, from, to, missing) => {
  const { device, editFile } = await connectOpenwrt()
  const all = Object.keys(await settle(device.read(kit.dhcpServer)))
  editFile(config, mask, newMask)
  editFile('dhcp', from, to)
  expect(Object.keys(await settle(device.read(kit.dhcpServer)))).toEqual(all.filter((key) => !missing.includes(key)))
})

test("OpenWrt's own wpa2 is not taken for a password network, and its RADIUS secret is not shown", async () => {
  const { device, editFile } = await connectOpenwrt()
  editFile('wireless', "option encryption 'none'", "option encryption 'wpa2'\n\toption key 'radius secret'")
  expect(await settle(device.read(kit.wifi2))).toMatchObject({ encryption: '802.1X wpa2', password: '' })
  await expect(settle(device.update(kit.wifi2, { encryption: 'wpa2' }))).rejects.toMatchObject({ kind: 'invalid' })
})

test('what a router lacks is found out in one request', async () => {
  const ids = resources.map(([id]) => id)
  const lacking = async (options) => {
    const { device, simulator } = await connectOpenwrt(options)
    const found = await settle(device.lacks(ids))
    expect(simulator.requests).toHaveLength(1)
    return found
  }
  const always = await lacking({})
  expect(always).toEqual(expect.arrayContaining(['qosRules', 'remoteUpgrade', 'aclSwitch']))
  const beyond = async (options) => (await lacking(options)).filter((id) => !always.includes(id)).sort()
  expect(await beyond({ profile: 'no-modem' })).toEqual(['cellularConnection'])
  expect(await beyond({ profile: '2.4g-only' })).toEqual(['radio5', 'wifi5'])
})

test("without LuCI's and iwinfo's objects, the forms still read, and offer no WPA3", async () => {
  const { device } = await connectOpenwrt({ without: ['luci', 'luci-rpc', 'iwinfo'] })
  await settle(device.read(kit.wifi2))
  expect(device.state(kit.wifi2).choices).toEqual({ encryption: ['wpa2', 'wpa-wpa2', 'none'] })
  expect(await settle(device.read(kit.terminals))).toHaveLength(2)
  await expect(settle(device.run(kit.wifiScan, { band: '5g' }))).rejects.toMatchObject({ kind: 'unsupported' })
})

test("Home's live readings are one request per tick", async () => {
  const { device, simulator } = await connectOpenwrt()
  const stops = [kit.systemStatus, kit.wanStatus].map((resource) => device.watch(resource, () => {}))
  await advance(59_000)
  const ticks = simulator.requests.filter((calls) =>
    calls.some(({ operation, args }) => args.path === '/proc/stat' || operation.endsWith('device.status')),
  )
  expect(ticks.length).toBeGreaterThanOrEqual(17)
  expect(
    ticks.map((calls) => calls.filter(({ operation }) => /system\.info|device\.status/.test(operation)).length),
  ).toEqual(ticks.map(() => 2))
  for (const stop of stops) stop()
})

test('nothing is asked while rpcd scans', async () => {
  const { device, simulator } = await connectOpenwrt()
  Object.assign(simulator.faults, { only: ['iwinfo.scan'], slowMs: 20_000 })
  const stop = device.watch(kit.wanStatus, () => {})
  const scan = device.run(kit.wifiScan, { band: '2.4g' })
  await advance(19_000)
  expect(simulator.requests.at(-1)).toEqual([{ operation: 'iwinfo.scan', args: { device: 'radio0' } }])
  expect((await settle(scan)).map(({ ssid, encryption }) => [ssid, encryption])).toEqual([
    ['Corner Bakery', 'none'],
    ['Flat 12', 'wpa2'],
    [undefined, 'wpa-wpa2'],
  ])
  stop()
})

test('a missing grant is told from an ended sign-in', async () => {
  const { device, simulator } = await connectOpenwrt({ acl: { read: rpcdAcl.read } })
  await expect(settle(device.update(kit.natAcceleration, { enabled: true }))).rejects.toMatchObject({
    kind: 'rejected',
    code: '-32002',
  })
  expect(device.session.get()).toBe('signed-in')
  simulator.expireTokens()
  await expect(settle(device.read(kit.wanStatus))).rejects.toMatchObject({ kind: 'unauthorized' })
  await settle(device.signIn(ROOT))
  expect(device.session.get()).toBe('signed-in')
})
