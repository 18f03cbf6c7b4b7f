import { atom, type WritableAtom } from 'nanostores'
import { USUAL_TIMEOUT_MS } from '../backends/http/create-transport'
import { type HttpReply, type HttpRequest, isGatewayError, type Transport } from '../backends/http/transport'
import { startStopwatch } from '../device/timing'
import { PRIORITY, type Scheduler } from './scheduler'

/** One router's way through the fleet's scheduler. It knows how that router has been answering. */
export interface Line {
  readonly transport: Transport
  /** Whether its last request was answered. */
  readonly answers: WritableAtom<boolean | undefined>
  /** Resolves when the work has ended, or the router hangs. */
  untilStalled(work: Promise<unknown>): Promise<unknown>
  /** Puts its requests ahead of the background's, until the returned function is called. */
  show(): () => void
  /** The requests of this work go first, and are never aborted or repeated. */
  protect<Result>(work: () => Promise<Result>): Promise<Result>
  /** Protects a change, after which the router may be away for a while without being given up. */
  changing<Result>(change: () => Promise<Result>): Promise<Result>
  endBackOff(): void
}

/** How long the fleet's routers usually take to answer. */
export interface Pace {
  usualMs: number
}

const MIN_PATIENCE_MS = 1000
// An answer may take this many times as long as usual before its router is suspected of hanging.
const PATIENCE_FACTOR = 3
const FIRST_BACK_OFF_MS = 10_000
const MAX_BACK_OFF_MS = 300_000
// A change may restart the router or its network, and its outcome is then asked for until it is known.
const AFTER_CHANGE_MS = 480_000

const blend = (usualMs: number, latestMs: number) => usualMs + (latestMs - usualMs) / 8

/** One lost reply is no reason to pause. Chance keeps routers that failed together from being asked together. */
function backOffMs(failures: number): number {
  if (failures < 2) return 0
  return Math.min(FIRST_BACK_OFF_MS * 2 ** (failures - 2), MAX_BACK_OFF_MS) * (1 - Math.random() / 4)
}

export function createLine(scheduler: Scheduler, pace: Pace, wire: Transport): Line {
  const answers = atom<boolean | undefined>()
  /** A request has been silent for suspiciously long, and none has been answered since. */
  const stalled = atom(false)
  let viewers = 0
  let protections = 0
  let changedAt = -Infinity
  let failures = 0
  let failedAt = -Infinity
  let retryAt = -Infinity
  let ownPaceMs = 0
  let probe: Promise<unknown> | undefined

  function noteAnswer(tookMs?: number) {
    if (tookMs !== undefined) {
      ownPaceMs = Math.max(tookMs, blend(ownPaceMs, tookMs))
      pace.usualMs = blend(pace.usualMs, tookMs)
    }
    failures = 0
    retryAt = -Infinity
    stalled.set(false)
    answers.set(true)
  }

  function noteFailure(askedAt: number) {
    // Requests that were under way together fail as one.
    if (askedAt >= failedAt) failures++
    failedAt = performance.now()
    if (failedAt - changedAt > AFTER_CHANGE_MS) retryAt = failedAt + backOffMs(failures)
    answers.set(false)
  }

  function schedule(request: HttpRequest): Promise<HttpReply> {
    const askedAt = performance.now()
    const isRepeatable = !protections && !request.once && request.timeoutMs === USUAL_TIMEOUT_MS

    async function send(signal: AbortSignal) {
      const elapsedMs = startStopwatch()
      const reply = await wire({ ...request, signal }).catch((error) => {
        if (!signal.aborted) noteFailure(askedAt)
        throw error
      })
      if (isGatewayError(reply)) noteFailure(askedAt)
      else noteAnswer(isRepeatable ? elapsedMs() : undefined)
      return reply
    }

    const readPriority = viewers ? PRIORITY.onScreen : PRIORITY.background
    const job = { send, signal: request.signal, priority: protections ? PRIORITY.protected : readPriority }
    if (typeof request.body === 'object') return scheduler.upload(job)
    if (!isRepeatable) return scheduler.sendOnce(job)
    const patienceMs = Math.max(MIN_PATIENCE_MS, PATIENCE_FACTOR * Math.max(pace.usualMs, ownPaceMs))
    return scheduler.sendRepeatable({
      ...job,
      patienceMs: stalled.get() ? 0 : patienceMs,
      onOverdue: () => stalled.set(true),
    })
  }

  /** A router that has failed gets one request at a time, and none during its pause. */
  async function transport(request: HttpRequest): Promise<HttpReply> {
    while (probe && !protections) await probe
    if (!failures || protections) return schedule(request)
    if (performance.now() < retryAt) throw new Error('backing off')
    const reply = schedule(request)
    probe = Promise.allSettled([reply]).then(() => {
      probe = undefined
    })
    return reply
  }

  async function protect<Result>(work: () => Promise<Result>): Promise<Result> {
    protections++
    try {
      return await work()
    } finally {
      protections--
    }
  }

  return {
    transport,
    answers,

    async untilStalled(work) {
      if (stalled.get()) return
      await new Promise((resolve) => {
        const stop = stalled.listen(resolve)
        work.then(resolve, resolve).finally(stop)
      })
    },

    show() {
      viewers++
      return () => void viewers--
    },

    protect,

    changing: (change) =>
      protect(change).finally(() => {
        changedAt = performance.now()
        retryAt = -Infinity
      }),

    endBackOff() {
      retryAt = -Infinity
    },
  }
}
