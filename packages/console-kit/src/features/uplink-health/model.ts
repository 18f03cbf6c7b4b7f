import type { Reading } from '../../model/resource'

/** How one uplink is doing. */
export interface UplinkState {
  name: string
  /** `ethernet`, `cellular` or `repeater`. */
  kind: string
  /** `unwatched` has a link, and nothing checks where that leads. `noAnswer` has one, and fails the check. */
  state: 'online' | 'unwatched' | 'noAnswer' | 'noLink'
  isInUse: boolean
  /** How long it has been so, where that is known. */
  seconds?: number
}

/** The uplinks, the preferred one first. */
export interface UplinkHealth {
  uplinks: UplinkState[]
  /** What chooses among them: the console's `failover`, rules that were made `elsewhere`, or only their `links`. */
  chosenBy: 'failover' | 'elsewhere' | 'links'
}

/** Each uplink's health, and which is in use. */
export const uplinkHealth: Reading<UplinkHealth> = { kind: 'reading', id: 'uplinkHealth', pollMs: 5000 }
