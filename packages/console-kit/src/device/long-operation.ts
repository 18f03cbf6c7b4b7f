import type { RestartKind } from '../model/resource'
import { type SystemInfo, systemInfo } from '../model/system'
import type { ReadingDriver } from './backend'
import type { Cache } from './cache'
import { toDeviceError } from './device-error'
import type { Link } from './link'
import type { DeviceOptions } from './options'
import { sleep } from './timing'

/** What a router can be busy with. */
export type OperationKind = RestartKind | 'lan'

/** A restart or a LAN change in progress. It is plain data, so it can be stored. */
export interface LongOperation {
  readonly kind: OperationKind
  /** `overdue`: five minutes past its duration, there is still no proof, and the watch has stopped. */
  readonly state: 'waiting' | 'done' | 'overdue'
  readonly startedAt: number
  readonly endedAt?: number
  /** How long it usually takes. It drives progress bars and proves nothing. */
  readonly durationMs: number
  /** The router comes back with its factory settings. */
  readonly dropsSettings?: boolean
  /** The firmware version before an upgrade. */
  readonly previousVersion?: string
  /** The LAN address before and after a change. */
  readonly from?: string
  readonly to?: string
}

export type OperationDetails = Omit<LongOperation, 'state' | 'startedAt' | 'durationMs'>

export interface OperationWatch {
  /** Resolves when the operation is done, overdue or dismissed. */
  begin(details: OperationDetails, startedAt?: number): Promise<void>
  /** Takes up a stored operation. */
  resume(): void
  dismiss(): void
}

const DURATIONS_MS = { reboot: 30_000, reset: 6000, restore: 90_000, lan: 90_000, upgrade: 180_000 }
export const QUIET_START_MS = 15_000
const PROBE_INTERVAL_MS = 2000
const PATIENCE_MS = 300_000

export function createOperationWatch(link: Link, cache: Cache, options: DeviceOptions): OperationWatch {
  const { backend, operationStore, durationsMs } = options
  let watched: LongOperation | undefined

  function set(operation: LongOperation | undefined) {
    operationStore?.save(operation)
    link.operation.set(operation)
  }

  /** A dropout or an early answer proves nothing; a refused token or a fresh uptime does. */
  async function isOver({ kind, startedAt }: LongOperation): Promise<boolean> {
    // Without a token, a refusal is what the router would have said before the restart too.
    const signedIn = link.session.get() === 'signed-in'
    try {
      return await link.call(
        async (context) => {
          // The router may tell its uptime without looking at the token.
          if (signedIn) {
            await backend.keepAlive?.(context).catch((error) => {
              if (error?.kind === 'unauthorized' || error?.kind === 'unreachable') throw error
            })
          }
          const { value } = await link.driver<ReadingDriver<SystemInfo>>(systemInfo).read(context)
          return kind === 'lan' || (value.uptimeSeconds ?? Infinity) * 1000 <= Date.now() - startedAt
        },
        {},
        true,
      )
    } catch (error) {
      const refused = toDeviceError(error).kind === 'unauthorized' && (signedIn || kind === 'lan')
      if (refused && backend.signIn) link.setSession('signed-out')
      return refused
    }
  }

  async function follow(operation: LongOperation) {
    const { startedAt, durationMs } = operation
    const isCurrent = () => link.operation.get() === operation
    watched = operation
    await sleep(Math.max(0, startedAt + Math.min(QUIET_START_MS, durationMs) - Date.now()))
    while (isCurrent()) {
      // Asking before judging lets a phone that slept through the wait find the router back.
      const over = await isOver(operation)
      if (isCurrent() && (over || Date.now() > startedAt + durationMs + PATIENCE_MS)) {
        set({ ...operation, state: over ? 'done' : 'overdue', endedAt: Date.now() })
        cache.refresh()
      } else await sleep(PROBE_INTERVAL_MS)
    }
  }

  return {
    begin(details, startedAt = Date.now()) {
      const durationMs = durationsMs?.[details.kind] ?? DURATIONS_MS[details.kind]
      const operation: LongOperation = { ...details, state: 'waiting', startedAt, durationMs }
      set(operation)
      return follow(operation)
    },

    resume() {
      const operation = link.operation.get()
      if (operation?.state === 'waiting' && operation !== watched) follow(operation)
    },

    dismiss() {
      const paused = link.isWaiting()
      set(undefined)
      if (paused) cache.refresh()
    },
  }
}
