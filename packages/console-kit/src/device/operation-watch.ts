import { type SystemInfo, systemInfo } from '../model/system'
import type { CallContext, ReadingDriver } from './backend'
import type { Cache } from './cache'
import { toDeviceError } from './device-error'
import type { Link } from './link'
import { hasRestarted, type LongOperation } from './long-operation'
import type { DeviceOptions } from './options'
import { sleep, startStopwatch } from './timing'

type OperationDetails = Omit<LongOperation, 'state' | 'startedAt' | 'durationMs'>

export interface OperationWatch {
  /** Resolves when the operation has ended, or is dismissed. */
  begin(details: OperationDetails, elapsedMs?: number): Promise<void>
  /** Takes up a stored operation. */
  resume(): void
  dismiss(): void
}

/** What one probe found. */
interface Sighting {
  /** Missing if the router does not answer, and empty if it refuses to say. */
  info?: SystemInfo
  /** The token is no longer taken. */
  refused: boolean
}

const DURATIONS_MS = { reboot: 30_000, reset: 6000, restore: 90_000, lan: 90_000, upgrade: 180_000 }
export const QUIET_START_MS = 15_000
const PROBE_INTERVAL_MS = 2000
// A router that is shutting down may refuse tokens for a while before it goes.
const SHUTDOWN_MS = 30_000
const PATIENCE_MS = 300_000
const CLOCK_JUMP_MS = 5000

/** The state that a sighting proves. */
function judge(operation: LongOperation, { info, refused }: Sighting): LongOperation['state'] {
  const { kind, state, startedAt, durationMs } = operation
  const lateMs = Date.now() - startedAt - durationMs
  const uptimeSeconds = info?.uptimeSeconds
  if (kind === 'lan' && info) return 'done'
  if (uptimeSeconds !== undefined) {
    const restarted = hasRestarted(operation, uptimeSeconds)
    // So late a start had another cause, such as an owner who pulled the plug.
    const startedTooLate = lateMs - uptimeSeconds * 1000 > PATIENCE_MS
    if (restarted === undefined || startedTooLate) return 'unknown'
    if (restarted) return 'done'
    return state === 'unknown' || lateMs > (refused ? SHUTDOWN_MS : PATIENCE_MS) ? 'failed' : 'waiting'
  }
  if ((info && refused) || state === 'unknown') return 'unknown'
  if (lateMs <= PATIENCE_MS) return 'waiting'
  return info ? 'unknown' : 'overdue'
}

function startAging(operation: LongOperation | undefined): () => number {
  const earlierMs = operation ? Math.max(0, Date.now() - operation.startedAt) : 0
  const sinceMs = startStopwatch()
  return () => earlierMs + sinceMs()
}

export function createOperationWatch(link: Link, cache: Cache, options: DeviceOptions): OperationWatch {
  const { backend, operationStore, durationsMs } = options
  let watched: LongOperation | undefined
  /** How long ago the operation began, whatever has happened to the clock since this page learnt of it. */
  let ageMs = startAging(link.operation.get())

  function set(operation: LongOperation | undefined) {
    watched = operation
    operationStore?.save(operation)
    link.operation.set(operation)
  }

  /** Gives nothing if there is no answer. */
  const ask = <Result>(task: (context: CallContext) => Promise<Result>) =>
    link.call(task, {}, true).catch((error) => {
      if (toDeviceError(error).kind !== 'unauthorized') return undefined
      if (backend.signIn) link.setSession('signed-out')
      return { value: {} }
    })

  async function probe(): Promise<Sighting> {
    // The router may tell its uptime without looking at the token.
    if (link.identity() && backend.keepAlive) await ask(backend.keepAlive)
    const identity = link.identity()
    const snapshot = await ask(async (context) => link.driver<ReadingDriver<SystemInfo>>(systemInfo).read(context))
    // A router that has just refused the token may tell its uptime without one.
    if (identity && !link.identity()) return probe()
    return { info: snapshot?.value, refused: link.session.get() !== 'signed-in' }
  }

  function withSteadyClock(operation: LongOperation): LongOperation {
    const { startedAt, skippedMs = 0 } = operation
    const jumpMs = Math.round(Date.now() - startedAt - ageMs())
    if (Math.abs(jumpMs) < CLOCK_JUMP_MS) return operation
    return { ...operation, startedAt: startedAt + jumpMs, skippedMs: skippedMs + jumpMs }
  }

  async function follow(first: LongOperation) {
    let operation = first
    const isCurrent = () => link.operation.get() === operation
    if (first.state === 'waiting') await sleep(Math.max(0, Math.min(QUIET_START_MS, first.durationMs) - ageMs()))
    while (isCurrent()) {
      // Asking before judging lets a phone that slept through the wait find the router back.
      const sighting = await probe()
      if (!isCurrent()) return
      operation = withSteadyClock(operation)
      const state = judge(operation, sighting)
      const ended = state !== 'waiting'
      if (ended) operation = { ...operation, state, endedAt: Date.now(), version: sighting.info?.firmwareVersion }
      set(operation)
      if (ended) return cache.refresh()
      await sleep(PROBE_INTERVAL_MS)
    }
  }

  function adopt(operation: LongOperation): Promise<void> {
    ageMs = startAging(operation)
    set(operation)
    return follow(operation)
  }

  operationStore?.listen?.(adopt)
  link.session.listen((state) => {
    const operation = link.operation.get()
    if (state === 'signed-in' && operation?.state === 'unknown') follow(operation)
  })

  return {
    begin(details, elapsedMs = 0) {
      const durationMs = durationsMs?.[details.kind] ?? DURATIONS_MS[details.kind]
      return adopt({ ...details, state: 'waiting', startedAt: Date.now() - elapsedMs, durationMs })
    },

    resume() {
      const operation = link.operation.get()
      if (operation?.state === 'waiting' && operation !== watched) adopt(operation)
    },

    dismiss() {
      const paused = link.isWaiting()
      set(undefined)
      if (paused) cache.refresh()
    },
  }
}
