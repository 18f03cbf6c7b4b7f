import { vi } from 'vitest'

/** Like `settle`, but in longer strides, for tests that save hundreds of times. */
export async function hurry<Result>(promise: Promise<Result>): Promise<Result> {
  let settled = false
  Promise.allSettled([promise]).then(() => (settled = true))
  while (!settled) {
    // A reply that needs no time must arrive before its timeout does.
    for (let turn = 0; turn < 3 && !settled; turn++) await new Promise((resolve) => setImmediate(resolve))
    if (!settled) await vi.advanceTimersByTimeAsync(2000)
  }
  return promise
}
