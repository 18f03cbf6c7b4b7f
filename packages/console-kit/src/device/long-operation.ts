import type { RestartKind } from '../model/resource'

/** What a router can be busy with. */
export type OperationKind = RestartKind | 'lan'

/** A restart or a LAN change, in progress or ended. It is plain data, so it can be stored. */
export interface LongOperation {
  readonly kind: OperationKind
  /**
   * - `done`: the router's uptime shows that it has restarted. `failed`: it shows that it has not.
   * - `unknown`: the router has not shown its uptime. The next sign-in asks again.
   * - `overdue`: five minutes past its duration, the router still does not answer, and the watch has stopped.
   */
  readonly state: 'waiting' | 'done' | 'failed' | 'unknown' | 'overdue'
  /** It moves with the computer's clock when that is set. */
  readonly startedAt: number
  readonly endedAt?: number
  /** How long it usually takes. It drives progress bars and proves nothing. */
  readonly durationMs: number
  /** How far `startedAt` has moved. The computer may have slept for that long, or its clock was set. */
  readonly skippedMs?: number
  /** The router comes back with its factory settings. */
  readonly dropsSettings?: boolean
  /** The router's uptime when the command was sent. */
  readonly previousUptimeSeconds?: number
  /** The firmware version before and after a restart. */
  readonly previousVersion?: string
  readonly version?: string
  /** The LAN address before and after a change. */
  readonly from?: string
  readonly to?: string
}

/** Whether the router is away because of this operation, as far as anyone knows. */
export const isUnderWay = (operation: LongOperation | undefined): boolean =>
  operation?.state === 'waiting' || operation?.state === 'overdue'

// An uptime is in whole seconds, and a request takes a while.
const SLACK_SECONDS = 20

/** What an uptime says about a restart. A refused token, a dropout or an early answer says nothing. */
export function hasRestarted(operation: LongOperation, uptimeSeconds: number): boolean | undefined {
  const { startedAt, skippedMs = 0, previousUptimeSeconds } = operation
  const elapsedSeconds = (Date.now() - startedAt) / 1000
  if (uptimeSeconds <= elapsedSeconds || uptimeSeconds < (previousUptimeSeconds ?? 0)) return true
  if (uptimeSeconds > elapsedSeconds + skippedMs / 1000) return false
  // The uptime is fresh if the computer slept, and old if its clock was set. Then it has simply run on.
  if (previousUptimeSeconds === undefined) return undefined
  return Math.abs(uptimeSeconds - previousUptimeSeconds - elapsedSeconds) > SLACK_SECONDS
}
