import { expect, test, vi } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, deviceOn, ROOT } from '../../../test/openwrt'
import { outcomeOf } from '../../../test/openwrt-cases'
import { aclRules, createDevice, dhcpServer, lanNetwork, natAcceleration, wanConnection, wifi2 } from '../../device'
import { openwrt } from '../../openwrt'

const ON = { enabled: true }
const LOCK_OUT = { direction: 'input', protocol: 'tcp', targetPort: '80' } as const
const OFFLOADING = ['firewall.@defaults().flow_offloading=1']

test('a save is applied with a rollback, counts down, and is confirmed only after the reload', async () => {
  const { device, simulator, operations } = await connectOpenwrt()
  const save = device.update(natAcceleration, ON)
  await advance(3500)
  expect(simulator.requests.at(-1)).toContainEqual({ operation: 'uci.apply', args: { rollback: true, timeout: 90 } })
  expect((device.unconfirmed.get()?.deadline ?? 0) - Date.now()).toBeGreaterThan(86_000)
  await settle(save)
  expect(operations().filter((name) => name === 'uci.confirm')).toHaveLength(1)
  expect(device.unconfirmed.get()).toBeUndefined()
  await advance(100_000)
  expect(await settle(device.read(natAcceleration))).toEqual(ON)
})

test('a rule that locks the owner out is undone, though the open connection would have carried a confirmation', async () => {
  const { device, changes } = await connectOpenwrt()
  const stop = device.watch(natAcceleration, () => {}, 3000)
  const before = await settle(device.read(aclRules))
  const save = outcomeOf(device.add(aclRules, LOCK_OUT))
  expect(await settle(save)).toBe('rolled-back')
  expect(changes()).toEqual([])
  expect(await settle(device.read(aclRules))).toEqual(before)
  expect(device.session.get()).toBe('signed-in')

  await settle(device.update(natAcceleration, ON))
  expect(changes()).toEqual(OFFLOADING)
  stop()
})

test('a WiFi change waits three minutes for the owner to rejoin', async () => {
  const { device, simulator, changes } = await connectOpenwrt()
  const save = outcomeOf(device.update(wifi2, { ssid: 'New' }))
  await advance(5000)
  simulator.faults.drop = 'before'
  await advance(170_000)
  simulator.faults.drop = undefined
  expect(await settle(save)).toBe('saved')
  await advance(20_000)
  expect(changes()).toEqual(['wireless.default_radio0.ssid=New'])
})

test('a new LAN address is confirmed by signing in there', async () => {
  const { device, simulator, changes } = await connectOpenwrt({}, 'http://192.168.1.1')
  const save = outcomeOf(device.update(lanNetwork, { address: '192.168.8.1' }))
  await advance(30_000)
  expect(device.unconfirmed.get()).toMatchObject({ from: '192.168.1.1', to: '192.168.8.1' })
  await settle(deviceOn(simulator, 'http://192.168.8.1').signIn(ROOT))
  // The old address never answers again, so the first page cannot know.
  expect(await settle(save)).toBe('interrupted')
  expect(changes()).toEqual(['network.lan.ipaddr=192.168.8.1'])
})

test('a new LAN address at which nobody signs in is given up', async () => {
  const { device, simulator, changes } = await connectOpenwrt({}, 'http://192.168.1.1')
  const save = outcomeOf(device.update(lanNetwork, { address: '192.168.8.1' }))
  await advance(30_000)
  const reader = createDevice({
    backend: openwrt({ url: 'http://192.168.8.1', fetch: simulator.fetch, confirmPending: false }),
  })
  await settle(reader.signIn(ROOT))
  expect(await settle(save)).toBe('rolled-back')
  expect(changes()).toEqual([])
  expect(device.operation.get()).toBeUndefined()
})

test.each([
  ['uci.set', 'before', 'unreachable'],
  ['uci.set', 'after', 'unreachable'],
  ['uci.apply', 'before', 'unreachable'],
  ['uci.apply', 'after', 'saved'],
] as const)(
  'a connection that breaks at %s, %s the router acts, ends as %s with nothing left staged',
  async (at, drop, outcome) => {
    const { device, simulator, changes } = await connectOpenwrt()
    Object.assign(simulator.faults, { only: [at], drop })
    expect(await settle(outcomeOf(device.update(natAcceleration, ON)))).toBe(outcome)
    simulator.faults.drop = undefined
    await settle(device.update(dhcpServer, { leaseTime: '2h' }))
    expect(changes()).toEqual(['dhcp.lan.leasetime=2h', ...(outcome === 'saved' ? OFFLOADING : [])])
  },
)

test('a confirmation whose reply is lost still counts', async () => {
  const { device, simulator, changes } = await connectOpenwrt()
  Object.assign(simulator.faults, { only: ['uci.confirm'], drop: 'after' })
  const save = outcomeOf(device.update(natAcceleration, ON))
  await advance(10_000)
  simulator.faults.drop = undefined
  expect(await settle(save)).toBe('saved')
  await advance(100_000)
  expect(changes()).toEqual(OFFLOADING)
})

test("a save during someone else's pending change waits for it, and says so", async () => {
  const { device, simulator, changes } = await connectOpenwrt()
  const other = deviceOn(simulator)
  await settle(other.signIn(ROOT))
  const first = outcomeOf(other.update(wifi2, { ssid: 'Theirs' }))
  await advance(2000)
  const onProgress = vi.fn()
  const second = outcomeOf(device.update(natAcceleration, ON, { onProgress }))
  await advance(5000)
  expect(onProgress).toHaveBeenLastCalledWith({ phase: 'held' })
  expect(changes()).toEqual(['wireless.default_radio0.ssid=Theirs'])
  expect(await settle(Promise.all([first, second]))).toEqual(['saved', 'saved'])
  expect(changes()).toEqual(OFFLOADING)
})

test.each([
  ['the same section', "option device 'wan'", "option device 'wan.7'", 'conflict', []],
  [
    'another section',
    "option ip6assign '60'",
    "option ip6assign '64'",
    'saved',
    ['network.wan.dns=[192.0.2.53]', 'network.wan.peerdns=0', 'network.wan6.peerdns=0'],
  ],
])('a change to %s since the form was read', async (_, from, to, outcome, expected) => {
  const { device, editFile, changes } = await connectOpenwrt()
  await settle(device.read(wanConnection))
  const seen = device.state(wanConnection)
  editFile('network', from, to)
  expect(await settle(outcomeOf(device.update(wanConnection, { primaryDns: '192.0.2.53' }, { seen })))).toBe(outcome)
  expect(changes()).toEqual(expected)
})
