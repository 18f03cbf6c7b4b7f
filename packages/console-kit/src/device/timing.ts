import { isLostReply, toDeviceError } from './device-error'

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds))

/** Gives the milliseconds since it was started. Setting the computer's clock does not move it. */
export function startStopwatch(): () => number {
  const start = performance.now()
  return () => performance.now() - start
}

const MAX_ATTEMPTS = 10
const ATTEMPT_PAUSE_MS = 300
const MAX_RETRY_MS = 40_000

/** Repeats a request whose reply was lost. Only for requests that do no harm twice. */
export async function retrying<Result>(request: () => Promise<Result>): Promise<Result> {
  const elapsedMs = startStopwatch()
  for (let attempt = 1; ; attempt++) {
    try {
      return await request()
    } catch (error) {
      if (!isLostReply(toDeviceError(error)) || attempt === MAX_ATTEMPTS || elapsedMs() > MAX_RETRY_MS) throw error
    }
    await sleep(ATTEMPT_PAUSE_MS)
  }
}

/** Runs tasks in order, at most `size` at a time. */
export function createQueue(size: number): <Result>(task: () => Promise<Result>) => Promise<Result> {
  const waiting: (() => void)[] = []
  let free = size
  return async (task) => {
    if (free) free--
    else await new Promise<void>((start) => waiting.push(start))
    try {
      return await task()
    } finally {
      const next = waiting.shift()
      if (next) next()
      else free++
    }
  }
}
