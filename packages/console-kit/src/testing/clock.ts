import { act } from '@testing-library/react'
import { onTestFinished, vi } from 'vitest'

/** Moves the time of the component, the device and the simulator together. */
export interface TestClock {
  /** Jumps ahead, letting each reply arrive and render on the way. Without a time, it only waits for replies. */
  advance(milliseconds?: number): Promise<void>
  /** Jumps ahead until the promise has settled, and gives its outcome. */
  settle<Result>(promise: Promise<Result>): Promise<Result>
}

const STEP_MS = 500
/** OpenWrt's back end gathers reads for this long before it sends them. */
const MOMENT_MS = 10
const SETTLE_WITHIN_MINUTES = 15
/** A reply passes through several streams, and each takes a turn of the event loop. */
const TURNS_PER_REPLY = 6
/** A component that asks without end must not hang the test. */
const MAX_ROUNDS = 200

/** Fakes the clock until the test ends, unless the test has already. */
export function fakeClock(): void {
  if (vi.isFakeTimers()) return
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
    // On a clock that stands still, `findBy…`, `waitFor` and user-event would wait for ever.
    shouldAdvanceTime: true,
  })
  onTestFinished(() => void vi.useRealTimers())
}

/** A message takes one turn, and no fake clock holds it up. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(undefined)
  })
}

/** How many requests have begun or ended, on any simulator: they all share the clock. */
let traffic = 0

/** Lets the clock see a simulator's requests, so that it can wait for them. */
export const watched =
  (send: typeof fetch): typeof fetch =>
  (input, init) => {
    traffic++
    return send(input, init).finally(() => traffic++)
  }

const tick = (milliseconds: number) =>
  act(async () => {
    await vi.advanceTimersByTimeAsync(milliseconds)
    for (let turn = 0; turn < TURNS_PER_REPLY; turn++) await nextTurn()
  })

/** A reply may start further requests, by itself or through what it renders. */
async function step(milliseconds: number): Promise<void> {
  let seen = traffic
  await tick(milliseconds)
  for (let round = 0; seen !== traffic && round < MAX_ROUNDS; round++) {
    seen = traffic
    await tick(MOMENT_MS)
  }
}

export async function advance(milliseconds = 0): Promise<void> {
  const end = Date.now() + milliseconds
  await step(MOMENT_MS)
  while (Date.now() < end) await step(Math.min(STEP_MS, end - Date.now()))
  // What has just been rendered may not have sent its first request yet.
  await step(MOMENT_MS)
}

export async function settle<Result>(promise: Promise<Result>): Promise<Result> {
  let isSettled = false
  Promise.allSettled([promise]).then(() => {
    isSettled = true
  })
  await advance()
  for (let waitedMs = 0; !isSettled; waitedMs += STEP_MS) {
    if (waitedMs >= SETTLE_WITHIN_MINUTES * 60_000)
      throw new Error(`The promise has not settled after ${SETTLE_WITHIN_MINUTES} minutes of the fake clock.`)
    await step(STEP_MS)
  }
  return promise
}
