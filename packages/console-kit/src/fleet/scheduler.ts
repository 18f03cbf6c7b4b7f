import PQueue from 'p-queue'

/** What goes first. `spare` takes only a slot that nothing else wants. */
export const PRIORITY = { spare: 0, background: 1, onScreen: 2, protected: 3 } as const

/** One request to one router. */
export interface Job<Reply> {
  readonly priority: number
  /** Starts the request, and with it its timeout. */
  send(signal: AbortSignal): Promise<Reply>
  readonly signal?: AbortSignal
}

/** A request that does no harm twice, so that it can be aborted to make room and sent again. */
export interface RepeatableJob<Reply> extends Job<Reply> {
  /** After so long without an answer it makes room for others. With 0, its router is expected to hang. */
  readonly patienceMs: number
  onOverdue(): void
}

/** One limit on the requests in flight, shared so that routers which hang cannot use it up. */
export interface Scheduler {
  sendOnce<Reply>(job: Job<Reply>): Promise<Reply>
  /** Uploads take minutes, so they get at most half of the slots. */
  upload<Reply>(job: Job<Reply>): Promise<Reply>
  sendRepeatable<Reply>(job: RepeatableJob<Reply>): Promise<Reply>
  /** Aborts every request, and refuses new ones. */
  close(): void
}

/** One sending of a job. */
interface Attempt<Reply> {
  readonly result: Promise<Reply | typeof DISPLACED>
  /** Lets it run to its timeout, if it is in flight. If it still waits, it is withdrawn. */
  keepIfSent(): void
}

const DISPLACED = Symbol('displaced')
// The part of the slots in which silent routers get their whole timeout, however busy the fleet is.
const SLOW_LANE_SHARE = 1 / 8
const MAX_SPARE_TRIES = 3
// A slot that is free for less than this is only a gap between two requests of a busy fleet.
const CALM_MS = 2000

export function createScheduler(concurrency: number): Scheduler {
  const slots = new PQueue({ concurrency })
  const share = Math.ceil(concurrency * SLOW_LANE_SHARE)
  const slowLane = new PQueue({ concurrency: share })
  // Another share stays free, so that light traffic displaces nothing.
  const spareLane = new PQueue({ concurrency: Math.max(1, concurrency - 2 * share) })
  const uploadLane = new PQueue({ concurrency: Math.ceil(concurrency / 2) })
  const open = new Set<AbortController>()
  /** The requests in flight that give way, oldest first. */
  const overdue = new Set<AbortController>()
  /** The requests, queued or in flight, that are entitled to a slot. */
  const entitled = new Set<AbortController>()
  let closed = false
  let calmTimer: ReturnType<typeof setTimeout> | undefined

  function makeRoom() {
    const excess = entitled.size + overdue.size - concurrency
    if (excess <= 0) return
    spareLane.pause()
    clearTimeout(calmTimer)
    calmTimer = setTimeout(() => spareLane.start(), CALM_MS)
    // The youngest has the least to lose.
    for (const request of [...overdue].slice(-excess)) {
      overdue.delete(request)
      request.abort(DISPLACED)
    }
  }

  function attempt<Reply>(job: Job<Reply> & Partial<RepeatableJob<Reply>>): Attempt<Reply> {
    const { priority, patienceMs, signal } = job
    const request = new AbortController()
    const abort = () => request.abort()
    let timer: ReturnType<typeof setTimeout> | undefined

    function giveWay() {
      entitled.delete(request)
      overdue.add(request)
      job.onOverdue?.()
      makeRoom()
    }

    function start() {
      if (patienceMs === 0) giveWay()
      else if (patienceMs) timer = setTimeout(giveWay, patienceMs)
      return job.send(request.signal)
    }

    async function run() {
      if (closed || signal?.aborted) abort()
      signal?.addEventListener('abort', abort)
      open.add(request)
      if (priority > PRIORITY.spare) entitled.add(request)
      try {
        const reply = slots.add(start, { priority, signal: request.signal })
        if (!request.signal.aborted) makeRoom()
        return await reply
      } catch (error) {
        if (request.signal.reason === DISPLACED) return DISPLACED
        throw error
      } finally {
        clearTimeout(timer)
        signal?.removeEventListener('abort', abort)
        for (const set of [open, overdue, entitled]) set.delete(request)
      }
    }

    return {
      result: run(),
      keepIfSent() {
        if (overdue.delete(request)) entitled.add(request)
        else if (open.has(request)) request.abort(DISPLACED)
      },
    }
  }

  // Without patience, nothing displaces it.
  const sendOnce = <Reply>({ priority, send, signal }: Job<Reply>) =>
    attempt({ priority, send, signal }).result as Promise<Reply>

  /** Waits for its turn in the slow lane, and meanwhile tries its luck in spare slots. */
  async function sendSlowly<Reply>(job: RepeatableJob<Reply>): Promise<Reply> {
    const ended = new AbortController()
    let spare: Attempt<Reply> | undefined
    let hasTurn = false

    async function takeTurn() {
      hasTurn = true
      spare?.keepIfSent()
      const reply = spare ? await spare.result : DISPLACED
      return reply === DISPLACED ? sendOnce(job) : reply
    }

    async function takeSpareSlot() {
      if (hasTurn) return DISPLACED
      spare = attempt({ ...job, priority: PRIORITY.spare, patienceMs: 0 })
      return spare.result
    }

    async function tryLuck() {
      for (let tries = 0; tries < MAX_SPARE_TRIES; tries++) {
        const reply = await spareLane.add(takeSpareSlot, { priority: job.priority, signal: ended.signal })
        if (reply !== DISPLACED) return reply
      }
      return turn
    }

    const turn = slowLane.add(takeTurn, { priority: job.priority, signal: ended.signal })
    try {
      return await Promise.race([turn, tryLuck()])
    } finally {
      ended.abort(DISPLACED)
    }
  }

  return {
    sendOnce,
    upload: (job) => uploadLane.add(() => sendOnce(job), { signal: job.signal }),

    async sendRepeatable(job) {
      const reply = job.patienceMs ? await attempt(job).result : DISPLACED
      return reply === DISPLACED ? sendSlowly(job) : reply
    },

    close() {
      closed = true
      clearTimeout(calmTimer)
      for (const request of open) request.abort()
    },
  }
}
