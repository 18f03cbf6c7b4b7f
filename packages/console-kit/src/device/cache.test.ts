import { expect, test, vi } from 'vitest'
import { advance, flush, settle } from '../../test/connect'
import { failure, intercepted } from '../../test/intercept'
import {
  aclSwitch,
  createDevice,
  defineResource,
  lanStatus,
  modemSignals,
  type Reading,
  systemInfo,
  systemStatus,
  topology,
  wanStatus,
  withDriver,
} from '../device'

const ignore = () => {}

/** Reads from the router at once, but holds the first reply to `name` back for five seconds. */
function holdFirst(name: string) {
  let held = false
  return async (operation: string, forward: () => Promise<Response>) => {
    const hold = operation === name && !held
    held ||= hold
    const reply = await forward()
    if (hold) await new Promise((resolve) => setTimeout(resolve, 5000))
    return reply
  }
}

test('watchers share one poll, which ends with the last of them', async () => {
  const { device, count } = await intercepted()
  const listener = vi.fn()
  const [stopFirst, stopSecond] = [device.watch(systemStatus, ignore), device.watch(systemStatus, listener)]
  await advance(6000)
  expect([count('get_system_status'), listener.mock.calls.length]).toEqual([3, 3])

  stopFirst()
  stopFirst()
  await advance(3000)
  expect(count('get_system_status')).toBe(4)
  stopSecond()
  expect(vi.getTimerCount()).toBe(0)
})

test('the fastest watcher sets the pace, unless the device overrides it', async () => {
  const { device, count } = await intercepted({ device: { pollMs: { wanStatus: 0 } } })
  device.watch(topology, ignore)
  device.watch(topology, ignore, 1000)
  device.watch(wanStatus, ignore, 1000)
  await advance(4000)
  expect([count('get_network_topology'), count('get_wan_status')]).toEqual([5, 1])
})

test('a slow poll never overlaps itself', async () => {
  const { device, count } = await intercepted({ simulator: { faults: { slowMs: 7000, only: ['get_system_status'] } } })
  device.watch(systemStatus, ignore)
  await advance(9500)
  expect(count('get_system_status')).toBe(1)
  await advance(500)
  expect(count('get_system_status')).toBe(2)
})

test('at most two requests are in flight, and waiting for a turn is no timeout', async () => {
  const { device, simulator, line } = await intercepted()
  simulator.faults = { slowMs: 10_000 }
  const reads = Promise.all([systemInfo, systemStatus, wanStatus, lanStatus, topology].map(device.read))
  await advance(9500)
  expect(line.operations).toHaveLength(2)
  await advance(500)
  expect(line.operations).toHaveLength(4)
  expect(await settle(reads)).toHaveLength(5)
})

test('a hidden page polls nothing but stays signed in, and catches up when shown', async () => {
  const { device, count } = await intercepted()
  device.watch(systemStatus, ignore)
  await flush()
  device.setVisible(false)
  await advance(30_000)
  expect([count('get_system_status'), count('long_link')]).toEqual([1, 2])
  device.setVisible(true)
  await advance(3000)
  expect(count('get_system_status')).toBe(3)
})

test('a reply from before a save is dropped', async () => {
  const { device, line } = await intercepted()
  line.intercept = holdFirst('get_acl_status')
  device.watch(aclSwitch, ignore)
  await flush()
  await settle(device.update(aclSwitch, { enabled: false }))
  await advance(6000)
  expect(device.state(aclSwitch).value).toEqual({ enabled: false })
})

test('a sign-out forgets private values, and drops the replies on their way', async () => {
  const { device, line } = await intercepted()
  await Promise.all([device.read(systemInfo), device.read(topology)])
  line.intercept = holdFirst('get_system_status')
  device.watch(systemStatus, ignore)
  await flush()
  await device.signOut()
  await advance(6000)
  expect([device.state(systemStatus), device.state(topology)]).toEqual([{}, {}])
  expect(device.state(systemInfo).value?.model).toBe('VR-500 5G')
})

test('a failed read keeps the last value, and is tried again even if it is not polled', async () => {
  const { device, simulator } = await intercepted()
  await device.read(aclSwitch)
  simulator.faults = { drop: 'before' }
  device.watch(aclSwitch, ignore)
  await flush()
  expect(device.state(aclSwitch)).toMatchObject({ value: { enabled: true }, error: { kind: 'unreachable' } })
  simulator.faults = {}
  await advance(10_000)
  expect(device.state(aclSwitch).error).toBeUndefined()
})

test('what the router lacks is not polled', async () => {
  const { device, count } = await intercepted({ simulator: { profile: 'no-modem' } })
  device.watch(modemSignals, ignore, 1000)
  await advance(5000)
  expect([device.state(modemSignals).error?.kind, count('get_module_signal')]).toEqual(['unsupported', 1])
})

test('withDriver takes one resource from elsewhere, and the rest from the router', async () => {
  const { backend, count } = await intercepted()
  const lacking = { ...backend, lacks: async (_: unknown, ids: readonly string[]) => ids }
  const device = createDevice({
    backend: withDriver(lacking, systemStatus, { read: async () => ({ value: { cpuPercent: 7 } }) }),
  })
  expect(await device.read(systemStatus)).toEqual({ cpuPercent: 7 })
  expect(await device.read(systemInfo)).toHaveProperty('firmwareVersion', '2.4.1')
  expect(await device.lacks(['systemStatus', 'topology'])).toEqual(['topology'])
  expect(count('get_system_status')).toBe(0)
})

test('a resource without a driver is unsupported', async () => {
  const { device } = await intercepted()
  const gps = defineResource<Reading<number>>({ kind: 'reading', id: 'gps' })
  expect(await failure(device.read(gps))).toMatchObject({ kind: 'unsupported', operation: 'gps' })
})

test('a script leaves no timer behind, and a new device sends nothing', async () => {
  const { device, backend, line } = await intercepted()
  createDevice({ backend, session: { token: 'unused' } })
  await flush()
  expect(line.operations).toEqual([])
  await device.read(systemStatus)
  await device.update(aclSwitch, { enabled: false })
  expect(vi.getTimerCount()).toBe(0)
})
