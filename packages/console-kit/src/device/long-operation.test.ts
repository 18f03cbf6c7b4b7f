import { describe, expect, test, vi } from 'vitest'
import { advance, flush, settle } from '../../test/connect'
import { failure, intercepted, memoryStore, silence } from '../../test/intercept'
import { connectOpenwrt, deviceOn, ROOT } from '../../test/openwrt'
import { drop } from '../../test/replies'
import {
  aclSwitch,
  type Command,
  createDevice,
  type Device,
  factoryReset,
  type LongOperation,
  localUpgrade,
  reboot,
  type Session,
  systemStatus,
} from '../device'
import { watchPppoe } from '../features/wan/pppoe-watch'
import { bindWebapi, command, get } from '../webapi'

const ignore = () => {}
const restore = bindWebapi<Command>({ kind: 'command', id: 'restore', restart: 'restore' }, command(get('reboot')))
const image = () => new File(['a firmware image, version 3'], 'fw-3.0.0.bin')
const stateOf = (device: Device) => device.operation.get()?.state

test.each([
  ['reboot', (device: Device) => device.run(reboot, undefined), { durationMs: 30_000, dropsSettings: false }],
  ['reset', (device: Device) => device.run(factoryReset, undefined), { durationMs: 6000, dropsSettings: true }],
  ['restore', (device: Device) => device.run(restore, undefined), { durationMs: 90_000 }],
  [
    'upgrade',
    (device: Device) => device.run(localUpgrade, { file: image(), keepSettings: false }),
    { durationMs: 180_000, dropsSettings: true, previousVersion: '2.4.1' },
  ],
])('%s ends when the router is back and refuses the token', async (kind, start, details) => {
  const { device } = await intercepted({ simulator: { restartMs: 40_000 }, device: { maxFailures: 1 } })
  await settle(start(device))
  expect(device.operation.get()).toMatchObject({ kind, state: 'waiting', ...details })
  await advance(40_000)
  expect([stateOf(device), device.session.get()]).toEqual(['waiting', 'signed-in'])
  await advance(4000)
  expect([stateOf(device), device.session.get()]).toEqual(['done', 'signed-out'])
  expect([device.connection.get(), vi.getTimerCount()]).toEqual([{ reachable: true }, 0])
})

test('nothing is sent for 15 seconds, and nothing is polled until the end', async () => {
  const { device, line, count } = await intercepted()
  device.watch(systemStatus, ignore)
  await device.run(reboot, undefined)
  line.operations.length = 0
  await advance(14_500)
  expect(line.operations).toEqual([])
  await advance(3000)
  expect(count('long_link')).toBeGreaterThan(0)
  expect(count('get_system_status')).toBe(0)
})

test('meanwhile a request fails with code -8, and a second restart is not sent', async () => {
  const { device, count } = await intercepted()
  const [, second] = await Promise.allSettled([device.run(reboot, undefined), device.run(reboot, undefined)])
  expect(second).toMatchObject({ reason: { kind: 'interrupted', code: '-8' } })
  await advance(2000)
  expect(await failure(device.read(aclSwitch))).toMatchObject({ kind: 'interrupted', code: '-8' })
  expect(count('reboot')).toBe(1)
})

test('a refused restart starts no wait', async () => {
  const { device, line } = await intercepted()
  line.intercept = () => Response.json({ code: '-4' })
  expect((await failure(device.run(reboot, undefined))).kind).toBe('rejected')
  expect(device.operation.get()).toBeUndefined()
})

test('an upload that breaks is a plain failure, and nothing is installed', async () => {
  const { device, simulator, count } = await intercepted()
  simulator.faults = { drop: 'after', only: ['sysupgrade_upload_file'] }
  expect((await failure(device.run(localUpgrade, { file: image(), keepSettings: true }))).kind).toBe('unreachable')
  expect([count('sysupgrade_execute'), device.operation.get()]).toEqual([0, undefined])
})

describe('proof of a restart', () => {
  test('is never an answer or a dropout, so the wait ends as failed', async () => {
    const { device, simulator, count } = await intercepted({ device: { durationsMs: { reboot: 20_000 } } })
    simulator.faults = { drop: 'before' }
    await device.run(reboot, undefined)
    await advance(20_000)
    simulator.faults = {}
    await advance(299_000)
    expect(stateOf(device)).toBe('waiting')
    await advance(4000)
    expect([stateOf(device), count('reboot'), vi.getTimerCount()]).toEqual(['failed', 1, 0])
    device.dismissOperation()
    expect(await device.read(aclSwitch)).toEqual({ enabled: true })
  })

  test.each([
    ['answered', () => Response.json({ code: '1' })],
    ['never answered', silence],
  ])('is a fresh uptime where tokens survive, the command being %s', async (_, answer) => {
    const { device, line } = await intercepted()
    const bootedAt = Date.now() + 5000
    line.intercept = (operation) =>
      operation === 'reboot'
        ? answer()
        : Response.json(operation === 'long_link' ? { code: '-5' } : { uptime: (Date.now() - bootedAt) / 1000 })
    await settle(device.run(reboot, undefined))
    await advance(16_000)
    expect([stateOf(device), device.session.get()]).toEqual(['done', 'signed-in'])
  })

  test('is an uptime that is told without the token, whichever request is refused first', async () => {
    const { device, line } = await intercepted()
    await device.run(reboot, undefined)
    line.intercept = (operation, forward) => (operation === 'long_link' ? drop() : forward())
    await advance(60_000)
    expect(stateOf(device)).toBe('done')
  })

  test('is lacking for a router that never answers again', async () => {
    const { device, simulator } = await intercepted()
    await device.run(reboot, undefined)
    simulator.faults = { drop: 'before' }
    await advance(335_000)
    expect(stateOf(device)).toBe('overdue')
  })

  test.each([3_600_000, -3_600_000])('survives a clock that jumps by %d ms', async (jumpMs) => {
    const clock = { now: () => performance.now() }
    const { device } = await intercepted({ simulator: { restartMs: 100_000, clock } })
    await settle(device.run(localUpgrade, { file: image(), keepSettings: true }))
    await advance(20_000)
    vi.setSystemTime(Date.now() + jumpMs)
    await advance(60_000)
    expect(stateOf(device)).toBe('waiting')
    await advance(30_000)
    expect(device.operation.get()).toMatchObject({ state: 'done', previousVersion: '2.4.1', version: '3.0.0' })
  })

  test.each([
    ['is no short uptime after the clock was set forward', 0, 'waiting'],
    ['is a short uptime after the computer slept', 3_000_000, 'done'],
  ])('%s', async (_, bootedAfterMs, state) => {
    const { device, line } = await intercepted()
    let uptimeMs = () => 120_000 + performance.now()
    line.intercept = () => Response.json({ code: '1', uptime: Math.floor(uptimeMs() / 1000) })
    await device.run(reboot, undefined)
    vi.setSystemTime(Date.now() + 3_600_000)
    if (bootedAfterMs) uptimeMs = () => bootedAfterMs
    await advance(20_000)
    expect(stateOf(device)).toBe(state)
  })

  test('is no refusal of a request that had no token', async () => {
    const operationStore = memoryStore<LongOperation>()
    const { backend } = await intercepted()
    operationStore.save({ kind: 'upgrade', state: 'waiting', startedAt: Date.now(), durationMs: 180_000 })
    const device = createDevice({ backend, operationStore })
    device.watch(systemStatus, ignore)
    await advance(30_000)
    expect(stateOf(device)).toBe('waiting')
  })
})

test('a stored operation is taken up by the next page, however long it slept', async () => {
  const stores = { operationStore: memoryStore<LongOperation>(), sessionStore: memoryStore<Session>() }
  const { device, backend } = await intercepted({ device: stores })
  await device.run(reboot, undefined)
  vi.clearAllTimers()
  vi.setSystemTime(Date.now() + 3_600_000)

  const next = createDevice({ backend, ...stores })
  expect(stateOf(next)).toBe('waiting')
  next.watch(systemStatus, ignore)
  await advance(500)
  expect(stores.operationStore.load()).toMatchObject({ kind: 'reboot', state: 'done' })
  next.dismissOperation()
  expect(stores.operationStore.load()).toBeUndefined()
})

test('a clock that jumps while the next page waits for the sign-in loses no result', async () => {
  const operationStore = memoryStore<LongOperation>()
  const { simulator } = await connectOpenwrt({ clock: { now: () => performance.now() } })
  const first = deviceOn(simulator, '/', { operationStore })
  await settle(first.signIn(ROOT))
  await settle(first.run(reboot, undefined))
  await advance(60_000)
  const next = deviceOn(simulator, '/', { operationStore })
  expect(stateOf(next)).toBe('unknown')
  vi.setSystemTime(Date.now() + 3_600_000)
  await settle(next.signIn(ROOT))
  await advance(1000)
  expect(stateOf(next)).toBe('done')
})

test('a LAN change ends when the router answers again, and is then read back', async () => {
  const { device, simulator } = await intercepted({ device: { maxFailures: 1 } })
  const move = { kind: 'lan', from: '192.0.2.1', to: '198.51.100.1' } as const
  simulator.faults = { drop: 'after', only: ['set_acl_status', 'long_link', 'get_web_msg'] }
  const saved = device.update({ ...aclSwitch, disruption: () => move }, { enabled: false })
  await advance(30_000)
  expect(device.operation.get()).toMatchObject({ ...move, state: 'waiting', durationMs: 90_000 })
  simulator.faults = {}
  expect(await settle(saved)).toEqual({ enabled: false })
  expect([stateOf(device), device.session.get()]).toEqual(['done', 'signed-in'])
})

describe('the PPPoE watch', () => {
  async function watch(upAfterMs: number, signal?: AbortSignal) {
    const { device, line } = await intercepted()
    const start = Date.now()
    const checks: number[] = []
    line.intercept = () => {
      checks.push(Date.now() - start)
      if (checks.length === 2) throw new TypeError('The WAN is restarting.')
      return Response.json({ pppoe_status: Date.now() - start >= upAfterMs ? '1' : '0' })
    }
    await flush()
    return { connected: await settle(watchPppoe(device, signal)), checks }
  }

  test('checks at five seconds, then every two, through a dropout', async () =>
    expect(await watch(9000)).toEqual({ connected: true, checks: [5000, 7000, 9000] }))

  test('fails only after 30 seconds', async () => {
    const { connected, checks } = await watch(Infinity)
    expect([connected, checks.at(-1)]).toEqual([false, 31_000])
  })

  test('asks nothing once aborted', async () =>
    expect(await watch(0, AbortSignal.abort())).toEqual({ connected: false, checks: [] }))
})
