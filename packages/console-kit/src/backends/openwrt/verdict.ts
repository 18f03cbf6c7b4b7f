import type { Vital } from '../../device/backend'
import { HAS_STATION } from '../../host/brand-options'
import { type ChangeNote, writeNoteCall } from './change-note'
import { findFailure } from './health'
import type { Rpc } from './rpc'
import { hasJoined } from './subjects/stations'
import type { UbusCall } from './ubus'

/** How long each may take to come back. A radio may have to listen for radar first. */
const GRACE_SECONDS = {
  dhcp: 30,
  firewall: 0,
  wifi: 120,
  uplink: 25,
  ...(HAS_STATION && { repeater: 60 }),
} as Readonly<Record<Vital, number>>

const CONFIRM: UbusCall = ['uci', 'confirm']
const ROLL_BACK: UbusCall = ['uci', 'rollback']

/**
 * The calls that a pending change deserves now: a confirmation, a rollback, or neither yet. A lost uplink may be meant,
 * so `wantsToKeep` puts that to the owner, and gives the answer once there is one.
 */
export async function verdictOn(
  rpc: Rpc,
  note: ChangeNote,
  uptime: number,
  wantsToKeep: () => boolean | undefined,
): Promise<UbusCall[]> {
  // A station that cannot join takes its radio's networks off the air, so it is named before them.
  const failed =
    HAS_STATION && note.joins && !(await hasJoined(rpc, note.joins))
      ? 'repeater'
      : await findFailure(rpc, note.expected)
  if (!failed) return [CONFIRM]
  if (uptime < note.appliedAt + GRACE_SECONDS[failed]) return []
  const keep = failed === 'uplink' && wantsToKeep()
  if (keep) return [CONFIRM]
  // Whoever signs in next learns the cause from the note.
  const record = writeNoteCall({ ...note, failed })
  return keep === false ? [record, ROLL_BACK] : [record]
}
