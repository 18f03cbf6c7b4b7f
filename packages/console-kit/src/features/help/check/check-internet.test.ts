import { describe, expect, test } from 'vitest'
import { connect } from '../../../../test/connect'
import { hurry } from '../../../../test/hurry'
import { connectOpenwrt } from '../../../../test/openwrt'
import * as kit from '../../../device'
import { checkInternet } from '../device'
import { readPing } from './ping'

const hosts = ['one.example', 'two.example', '192.0.2.53']
const TABLET = '02:AA:00:00:00:07'
const check = (device, options = {}) => hurry(checkInternet(device, { hosts, ...options }))
const stepOf = ({ steps }, id) => steps.find((step) => step.id === id)
const unchecked = ({ steps }) => steps.filter(({ isUnchecked }) => isUnchecked).map(({ id }) => id)

describe.each([
  ['webapi', connect],
  ['openwrt', connectOpenwrt],
])('%s', (backend, open) => {
  test.each([
    ['no-modem', {}, 'fine'],
    ['no-modem', { cable: false }, 'no-cable'],
    ['no-modem', { lease: false }, 'no-address'],
    ['no-modem', { gateway: false }, 'no-gateway'],
    ['no-modem', { internet: false }, 'no-answer'],
    ['no-modem', { lossPercent: 100 }, 'no-answer'],
    ['no-modem', { dns: false }, 'no-dns'],
    ['no-modem', { lossPercent: 50 }, 'loss'],
    ['no-modem', { delayMs: 400 }, 'delay'],
    ['full', { cable: false }, 'fine'],
    ['full', { sim: false }, 'fine'],
    ['full', { cable: false, sim: false }, 'no-cable'],
    ['full', { cable: false, signal: false }, 'no-signal'],
    ['full', { cable: false, lease: false }, 'no-address'],
    ['full', { cable: false, signal: 'weak', lossPercent: 25 }, 'weak-signal'],
  ] as const)('%s with %j: %s', async (profile, fault, verdict) => {
    const { simulator, device } = await open({ profile })
    simulator.setUplink(fault)
    const result = await check(device)
    expect(result.verdict).toBe(verdict)
    // What an outage has kept from being tried is no pass.
    if (verdict.startsWith('no-')) expect(stepOf(result, 'quality')).not.toEqual({ id: 'quality' })
  })

  test('a refused PPPoE login, and a crowded channel with the quietest one', async () => {
    const { simulator, device } = await open({ profile: 'no-modem' })
    await hurry(device.update(kit.wifi2, { enabled: true, channel: 6 }))
    expect(stepOf(await check(device), 'channel')).toEqual({ id: 'channel' })
    simulator.setUplink({ crowdedChannel: 6 })
    expect(unchecked(await check(device, { scans: false }))).toContain('channel')
    const crowded = await check(device)
    expect([crowded.verdict, stepOf(crowded, 'channel').quietest]).toEqual(['crowded', 11])

    simulator.setUplink({ lease: false })
    await hurry(device.update(kit.wanConnection, { protocol: 'pppoe', username: 'me', password: 'wrong' }))
    simulator.setUplink({ lease: true })
    expect((await check(device)).verdict).toBe('no-login')
  })

  test("the owner's rules count while they are in force", async () => {
    const { device } = await open()
    const save = async (write) => {
      await hurry(write)
      return check(device)
    }
    expect((await save(device.update(kit.domainFilter, { enabled: true, domains: ['ads.example'] }))).verdict).toBe(
      'restricted',
    )

    if (backend === 'webapi') {
      const limit = { target: '192.168.1.50', uploadKilobytesPerSecond: 10, downloadKilobytesPerSecond: 10 }
      expect(stepOf(await save(device.add(kit.qosRules, limit)), 'limits')).toEqual({ id: 'limits' })
      await hurry(device.update(kit.natAcceleration, { enabled: false }))
      expect((await save(device.update(kit.qosSwitch, { enabled: true }))).verdict).toBe('limited')
      for (const list of [kit.parentalSwitch, kit.aclSwitch]) await hurry(device.update(list, { enabled: true }))
    }

    // It is Sunday at noon in UTC, and 02:00 on Monday on the router.
    await hurry(device.update(kit.ntpConfig, { timeZone: '<+14>-14' }))
    const bedtime = { mac: TABLET, startTime: '21:00', endTime: '07:00' }
    expect(stepOf(await save(device.add(kit.parentalRules, { ...bedtime, weekdays: [1] })), 'parental')).toEqual({
      id: 'parental',
    })
    const atNight = await save(device.add(kit.parentalRules, { ...bedtime, weekdays: [0] }))
    expect([atNight.verdict, stepOf(atNight, 'parental').terminals]).toEqual(['blocked', [TABLET]])
    expect(stepOf(await save(device.update(kit.macBlacklist, { macs: [TABLET] })), 'blacklist').fault).toBe('blocked')
    expect((await save(device.add(kit.aclRules, {}))).verdict).toBe('all-blocked')
  })

  test('what may not be tried is not checked, and a router that is away has no verdict', async () => {
    const { simulator, device } = await open({ profile: 'no-modem' })
    const result = await check(device, { hosts: [] })
    expect(result.verdict).toBe('unknown')
    expect(unchecked(result)).toEqual(expect.arrayContaining(['gateway', 'dns', 'quality']))
    simulator.faults = { drop: 'before' }
    await expect(check(device)).rejects.toMatchObject({ kind: 'unreachable' })
  })
})

test('a router with only a modem and no SIM is not asked for a cable', async () => {
  const { simulator, device } = await connectOpenwrt({ configuration: 'modem-only' })
  simulator.setUplink({ sim: false })
  expect((await check(device)).verdict).toBe('no-sim')
})

test('an access point is judged through its LAN', async () => {
  const { simulator, device } = await connectOpenwrt({ configuration: 'access-point' })
  expect((await check(device)).verdict).toBe('fine')
  simulator.setUplink({ gateway: false })
  expect((await check(device)).verdict).toBe('no-gateway')
})

test('reads that fail, and tools that answer nonsense, pass nothing', async () => {
  const { simulator, device } = await connect({ profile: 'no-modem' })
  simulator.faults = { html: true, only: ['test_ping', 'get_qos', 'get_acl_status', 'get_mac_blacklist'] }
  const result = await check(device)
  expect(result.verdict).toBe('unknown')
  expect(unchecked(result)).toEqual(expect.arrayContaining(['dns', 'limits', 'acl', 'blacklist']))
  expect(readPing('sh: ping: not found')).toBeUndefined()
})

test('a network that only drops pings is not called down', async () => {
  const data = 'PING one.example (192.0.2.9)\n4 packets transmitted, 0 received, 100% packet loss, time 3060ms'
  const { device } = await connect({ operations: { test_ping: { method: 'GET', handle: () => ({ data }) } } })
  const result = await check(device)
  expect([result.verdict, stepOf(result, 'quality').isUnchecked]).toEqual(['fine', true])
})
