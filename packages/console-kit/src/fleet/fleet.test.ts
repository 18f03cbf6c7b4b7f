import { describe, expect, test, vi } from 'vitest'
import { advance, settle } from '../../test/connect'
import { collect, type SimulatedSite, simulatedFleet, WIRES } from '../../test/fleet'
import { type Device, reboot, systemInfo, systemStatus, wifi2 } from '../device'
import { createFleet, type FleetResult } from '../fleet-device'

const readStatus = (device: Device) => device.read(systemStatus)
const kindOf = (result: FleetResult<SimulatedSite, unknown>) => (result.ok ? 'ok' : result.error.kind)
const signIns = ({ network }: SimulatedSite) => network.sent.filter((sent) => /op=login|"login"/.test(sent)).length

function setLatency(sites: SimulatedSite[], latencyMs: number) {
  for (const { network } of sites) network.latencyMs = latencyMs
}

describe.each(WIRES)('on %s', (wire) => {
  test('signs in by itself, saves on every router, and leaves no timer', async () => {
    const { fleet, sites } = simulatedFleet(3, wire)
    expect(sites.flatMap(({ network }) => network.sent)).toEqual([])
    const results = await collect(fleet.each((device, { site }) => device.update(wifi2, { ssid: site.name })))
    expect(results.map((result) => result.ok && result.value.ssid).sort()).toEqual(['Site 1', 'Site 2', 'Site 3'])
    await settle(fleet.close())
    expect(sites[0].network.sent.at(-1)).toMatch(/logout|destroy/)
    expect(vi.getTimerCount()).toBe(0)
  })

  test('renews an expired sign-in for reads and for a command, which it sends once', async () => {
    const { fleet, sites } = simulatedFleet(1, wire)
    const [{ simulator, network }] = sites
    const { device } = fleet.router('Site 1')
    await settle(readStatus(device))
    simulator.expireTokens()
    await settle(Promise.all([readStatus(device), device.read(wifi2)]))
    expect(signIns(sites[0])).toBe(2)

    simulator.expireTokens()
    await settle(device.run(reboot, undefined))
    await advance(40_000)
    expect(device.operation.get()?.state).toBe('done')
    expect(network.sent.filter((sent) => /reboot/.test(sent))).toHaveLength(1)
  })

  test('never repeats a refused password, however slow the refusal, but takes a new one', async () => {
    let password = 'wrong'
    const { fleet, sites } = simulatedFleet(4, wire, {
      concurrency: 2,
      credentials: ({ username }) => ({ username, password }),
    })
    setLatency(sites, 3000)
    for (const _ of [1, 2])
      expect((await collect(fleet.each(readStatus))).map(kindOf)).toEqual(Array(4).fill('rejected'))
    expect(sites.map(signIns)).toEqual([1, 1, 1, 1])
    expect(fleet.routers[0].status.get()).toBe('refused')

    password = 'admin'
    expect((await collect(fleet.each(readStatus))).map(kindOf)).toEqual(Array(4).fill('ok'))
    expect(fleet.routers[0].status.get()).toBe('online')
  })

  test('ten routers that hang neither fail nor hold up the twenty behind them', async () => {
    const { fleet, sites, traffic } = simulatedFleet(30, wire)
    setLatency(sites, 100)
    setLatency(sites.slice(0, 10), Infinity)
    const start = Date.now()
    const healthyMs: number[] = []
    const results = await collect(fleet.each(readStatus), ({ ok }) => ok && healthyMs.push(Date.now() - start))
    expect(results.map(kindOf)).toEqual([...Array(20).fill('ok'), ...Array(10).fill('unreachable')])
    expect(Math.max(...healthyMs)).toBeLessThan(15_000)
    expect(Date.now() - start).toBeLessThan(60_000)
    expect(traffic.mostInFlight).toBe(6)
  })
})

test('a timeout starts when the request is sent', async () => {
  const { fleet, sites } = simulatedFleet(6, 'webapi', { concurrency: 1, timeoutMs: 3000 })
  setLatency(sites, 2500)
  sites[5].network.latencyMs = 3500
  const results = await collect(fleet.each(readStatus))
  expect(results.filter(({ ok }) => !ok).map(({ site }) => site.name)).toEqual(['Site 6'])
})

test('a dead router is asked less and less, comes back by itself, and at once on retry', async () => {
  const { fleet, sites } = simulatedFleet(1)
  const [{ simulator, network }] = sites
  const { device, status, retry } = fleet.router('Site 1')
  simulator.faults = { drop: 'before' }
  device.watch(systemStatus, () => {})
  await advance(120_000)
  expect(status.get()).toBe('unreachable')
  expect(network.sent.length).toBeLessThan(8)

  simulator.faults = {}
  await advance(170_000)
  expect([status.get(), device.state(systemStatus).error]).toEqual(['online', undefined])

  simulator.faults = { drop: 'before' }
  await advance(7000)
  simulator.faults = {}
  await expect(readStatus(device)).rejects.toMatchObject({ kind: 'unreachable' })
  retry()
  await settle(readStatus(device))
})

test('the router on screen goes ahead of a sweep', async () => {
  const { fleet, sites } = simulatedFleet(20, 'webapi', { concurrency: 1 })
  setLatency(sites, 500)
  for (const { device } of fleet.routers.slice(0, 19)) readStatus(device).catch(() => {})
  const { device } = fleet.router('Site 20')
  device.watch(systemStatus, () => {})
  await advance(4000)
  expect(device.state(systemStatus).value).toBeDefined()
})

describe('cancelling each', () => {
  test('finishes the changes that have begun, starts no others, and accounts for every router', async () => {
    const { fleet, sites } = simulatedFleet(8, 'webapi', { concurrency: 1 })
    setLatency(sites, 100)
    const controller = new AbortController()
    const save = (device: Device) => device.update(wifi2, { channel: 6 })
    const results = await collect(fleet.each(save, { signal: controller.signal }), () => controller.abort())
    const saved = results.filter(({ ok }) => ok).map(({ site }) => site)
    expect(results.map(kindOf).filter((kind) => kind !== 'ok')).toEqual(Array(8 - saved.length).fill('cancelled'))
    expect(saved.length).toBeLessThan(4)
    expect(sites.filter(({ network }) => network.sent.length).length).toBe(saved.length)
  })

  test('by leaving the loop starts no further task', async () => {
    const { fleet } = simulatedFleet(30, 'webapi', { concurrency: 1 })
    const task = vi.fn(readStatus)
    for await (const _ of fleet.each(task)) break
    await advance(1000)
    expect(task.mock.calls.length).toBeLessThan(5)
  })

  test('does not wait for a read that hangs', async () => {
    const { fleet, sites } = simulatedFleet(2)
    sites[0].network.latencyMs = Infinity
    const controller = new AbortController()
    const results = await collect(fleet.each(readStatus, { signal: controller.signal }), () => controller.abort())
    expect(results.map(kindOf)).toEqual(['ok', 'cancelled'])
    await settle(fleet.close())
    await advance(0)
    expect(vi.getTimerCount()).toBe(0)
  })
})

test('closing does not wait for a router that has begun to hang, and ends all polling', async () => {
  const { fleet, sites } = simulatedFleet(2)
  fleet.watch(systemInfo, () => {})
  await advance(500)
  sites[0].network.latencyMs = Infinity
  const start = Date.now()
  await settle(fleet.close())
  await advance(0)
  expect([Date.now() - start, vi.getTimerCount()]).toEqual([1000, 0])
})

test('polling costs one request per router and interval', async () => {
  const { fleet, sites } = simulatedFleet(1)
  const listener = vi.fn()
  fleet.watch(systemStatus, listener)
  await advance(500)
  sites[0].network.sent.length = 0
  await advance(120_000)
  expect([sites[0].network.sent.length, listener.mock.calls.length]).toEqual([2, 3])
})

test('a fault in a task is the result of that router alone', async () => {
  const { fleet } = simulatedFleet(3)
  const cause = new Error('mine')
  const results = await collect(fleet.each(() => Promise.reject(cause), { only: ['Site 2'] }))
  expect(results).toMatchObject([{ site: { name: 'Site 2' }, error: { kind: 'failed', cause } }])
})

test('misuse says what to do', () => {
  const { fleet, sites } = simulatedFleet(1)
  expect(() => createFleet({ sites: [sites[0], sites[0]] })).toThrow('Two sites are called "Site 1"')
  expect(() => createFleet({ sites, concurrency: 0 })).toThrow('at least 1')
  expect(() => createFleet({ sites: [{ ...sites[0], name: '' }] })).toThrow('A site needs a name')
  expect(() => fleet.each(readStatus, { only: ['Shop'] })).toThrow('no site called "Shop"')
})
