import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { settle } from './connect'
import { connectOpenwrt } from './openwrt'
import { refusalOf } from './routers'

// What a page says, held against what the router's firewall then does.

const PHONE = { mac: '02:00:00:00:01:03', address: '192.168.1.134' }
const forward = { name: 'Game', internalAddress: '192.168.1.120' }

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
