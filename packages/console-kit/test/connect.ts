import { createSimulator, type SimulatorOptions } from '@router/simulator'
import { onTestFinished, vi } from 'vitest'
import { createDevice, type DeviceOptions } from '../src/device'
import { webapi } from '../src/webapi'

export function fakeClock() {
  if (vi.isFakeTimers()) return
  vi.useFakeTimers({
    now: Date.UTC(2026, 2, 1, 12),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  })
  onTestFinished(() => void vi.useRealTimers())
}

/** Lets replies that need no time arrive. */
export async function flush() {
  for (let turn = 0; turn < 6; turn++) await new Promise((resolve) => setImmediate(resolve))
}

export const STEP_MS = 500

export async function step(milliseconds: number) {
  await vi.advanceTimersByTimeAsync(milliseconds)
  await flush()
}

/** Moves the fake clock, letting each reply arrive before the next timer. */
export async function advance(milliseconds: number) {
  await flush()
  for (let left = milliseconds; left > 0; left -= STEP_MS) await step(Math.min(STEP_MS, left))
}

/** Moves the fake clock until a promise has settled, and gives its outcome. */
export async function settle<Result>(promise: Promise<Result>): Promise<Result> {
  let settled = false
  Promise.allSettled([promise]).then(() => (settled = true))
  await flush()
  for (let steps = 0; !settled && steps < 2000; steps++) await step(STEP_MS)
  return promise
}

/** A signed-in device on a simulator of its own, under a fake clock. */
export async function connect(simulatorOptions?: SimulatorOptions, deviceOptions?: Partial<DeviceOptions>) {
  fakeClock()
  const simulator = createSimulator(simulatorOptions)
  const device = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch }), ...deviceOptions })
  await device.signIn({ username: 'admin', password: 'admin' })
  simulator.requests.length = 0

  /** The requests for one operation so far, without the token. */
  const sent = (name: string) =>
    simulator.requests
      .filter(({ operation }) => operation === name)
      .map(({ method, query, body }) => ({ method, query, body }))
  return { simulator, device, sent }
}
