import type { Simulator } from '@router/simulator'
import { describe, expect, test, vi } from 'vitest'
import { advance, flush, settle } from '../../test/connect'
import { failure, intercepted, memoryStore } from '../../test/intercept'
import { aclSwitch, checkForUpgrade, createDevice, type Device, type Session, systemStatus, topology } from '../device'
import { openDevice } from './device'
import { saves } from './saves'

const ignore = () => {}
const admin = { username: 'admin', password: 'admin' }

describe('signing in', () => {
  test.each([
    [{ ...admin, password: 'Admin' }, 'rejected', { password: { code: 'wrongPassword' } }],
    [{ ...admin, username: 'root' }, 'rejected', { username: { code: 'unknownUser' } }],
    [{ ...admin, password: '' }, 'invalid', { password: { code: 'required' } }],
  ])('%j is refused at its field', async (credentials, kind, problems) => {
    const { backend } = await intercepted()
    const device = createDevice({ backend })
    expect(await failure(device.signIn(credentials))).toMatchObject({ kind, problems })
    expect(device.session.get()).toBe('signed-out')
  })

  test('a stored sign-in serves the next page, until a sign-out that the router need not answer', async () => {
    const sessionStore = memoryStore<Session>()
    const { backend, simulator } = await intercepted({ device: { sessionStore } })
    const next = createDevice({ backend, sessionStore })
    expect(await next.read(aclSwitch)).toEqual({ enabled: true })
    simulator.faults = { drop: 'before' }
    await settle(next.signOut())
    expect([next.session.get(), sessionStore.load()]).toEqual(['signed-out', undefined])
  })

  test('a back end that does not sign in starts signed in', () =>
    expect(createDevice({ backend: { driver: () => undefined } }).session.get()).toBe('signed-in'))
})

describe('expiry', () => {
  test('a keep-alive every ten seconds outlasts the idle limit', async () => {
    const { device, count } = await intercepted()
    device.watch(aclSwitch, ignore)
    await advance(400_000)
    expect([count('long_link'), device.session.get()]).toEqual([39, 'signed-in'])
  })

  test('a refused token ends the sign-in and the polling, and the next sign-in resumes it', async () => {
    const sessionStore = memoryStore<Session>()
    const { device, simulator, line } = await intercepted({ device: { sessionStore } })
    simulator.expireTokens()
    device.watch(systemStatus, ignore)
    await advance(30_000)
    expect([device.session.get(), sessionStore.load()]).toEqual(['expired', undefined])
    expect(line.operations).toEqual(['get_system_status'])
    await device.signIn(admin)
    await flush()
    expect(device.state(systemStatus)).toHaveProperty('value.cpuPercent')
  })

  test('a late refusal of an older token leaves the new sign-in alone', async () => {
    const { device, simulator } = await intercepted()
    simulator.faults = { slowMs: 2000, only: ['get_system_status'] }
    simulator.expireTokens()
    const late = device.read(systemStatus)
    await device.signIn(admin)
    expect((await failure(late)).kind).toBe('unauthorized')
    expect(device.session.get()).toBe('signed-in')
  })
})

describe('failures', () => {
  test('ten in a row drop the sign-in, and any answer starts the count again', async () => {
    const { device, simulator } = await intercepted()
    simulator.faults = { drop: 'before', only: ['get_system_status'] }
    const fail = async (times: number) => {
      for (let time = 0; time < times; time++) await failure(device.read(systemStatus))
    }
    await fail(9)
    await device.read(topology)
    await fail(9)
    await device.lacks(['topology'])
    expect(device.session.get()).toBe('signed-in')
    await fail(1)
    expect(device.session.get()).toBe('lost')
    expect(device.state(topology)).toMatchObject({ value: { uplink: 'cellular' }, error: { kind: 'unreachable' } })
  })

  test('do not count for twenty seconds after a sleep', async () => {
    const { device, simulator } = await intercepted({ device: { maxFailures: 1 } })
    vi.setSystemTime(Date.now() + 3_600_000)
    simulator.faults = { drop: 'before' }
    await failure(device.read(aclSwitch))
    expect([device.session.get(), device.connection.get().reachable]).toEqual(['signed-in', false])
    await advance(20_000)
    await failure(device.read(aclSwitch))
    expect(device.session.get()).toBe('lost')
  })

  test('keep-alives and aborted requests do not count', async () => {
    const { device, simulator, count } = await intercepted({ device: { maxFailures: 1 } })
    simulator.faults = { drop: 'before', only: ['long_link'] }
    device.watch(aclSwitch, ignore)
    await advance(20_000)
    const aborted = await failure(device.run(checkForUpgrade, undefined, { signal: AbortSignal.abort() }))
    expect([count('long_link'), aborted.kind]).toEqual([1, 'cancelled'])
    expect([device.session.get(), device.connection.get()]).toEqual(['signed-in', { reachable: true }])
  })

  async function lose(device: Device, simulator: Simulator) {
    simulator.faults = { drop: 'before' }
    device.watch(systemStatus, ignore)
    await advance(35_000)
    expect([device.session.get(), device.connection.get().reachable]).toEqual(['lost', false])
    simulator.faults = {}
  }

  test('a lost session goes on once the router is back', async () => {
    const { device, simulator, count } = await intercepted({ device: { maxFailures: () => 2 } })
    await lose(device, simulator)
    await advance(10_000)
    expect([device.session.get(), device.state(systemStatus).error, count('login')]).toEqual([
      'signed-in',
      undefined,
      0,
    ])
  })

  test('a lost session whose token has died meanwhile has expired', async () => {
    const { device, simulator } = await intercepted({ device: { maxFailures: 2 } })
    await lose(device, simulator)
    simulator.expireTokens()
    await advance(10_000)
    expect(device.session.get()).toBe('expired')
  })

  test("a script's next read takes a lost session up", async () => {
    const { device, simulator } = await intercepted({ device: { maxFailures: 1 } })
    simulator.faults = { drop: 'before' }
    await failure(device.read(aclSwitch))
    simulator.faults = {}
    expect(device.session.get()).toBe('lost')
    expect([await device.read(aclSwitch), device.session.get()]).toEqual([{ enabled: true }, 'signed-in'])
  })

  test("the console's device drops its token instead, and finds out when the router is back", async () => {
    const { backend, simulator } = await intercepted()
    const sessionStore = memoryStore<Session>()
    const device = openDevice({ backend, sessionStore, maxFailures: 2 }, async () => saves)
    await device.signIn(admin)
    await lose(device, simulator)
    await advance(10_000)
    expect([device.session.get(), device.connection.get().reachable, sessionStore.load()]).toEqual([
      'lost',
      true,
      undefined,
    ])
  })

  test('the warning comes at most once a minute', async () => {
    const { device, simulator } = await intercepted({ device: { maxFailures: Infinity } })
    const start = Date.now()
    const warnings = new Set<number>()
    device.connection.listen(({ warnedAt = NaN }) => warnings.add(warnedAt - start))
    simulator.faults = { drop: 'before' }
    device.watch(systemStatus, ignore)
    await advance(130_000)
    expect([...warnings]).toEqual([0, 60_000, 120_000])
  })
})
