import { parseMac } from '../../model/parsers/mac'
import { byteLength, integer, parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Command, Reading } from '../../model/resource'

/** What the owner calls a terminal. */
export interface DeviceName {
  mac: string
  /** Any text on one line. */
  name: string
}

const MAX_NAME_BYTES = 100

/** The owner's names. `neighbours` and `terminals` give them in place of the host names. */
export const deviceNames: Collection<DeviceName> = {
  kind: 'collection',
  id: 'deviceNames',
  blank: { mac: '', name: '' },
  rules: (_, { others }) => ({
    mac: (input) => (others?.some(({ mac }) => mac === parseMac(input)) ? refuse('duplicate') : parseMac(input)),
    name(input) {
      const name = parseText(input).replace(/\p{Cc}+/gu, ' ')
      return byteLength(name) > MAX_NAME_BYTES ? refuse('tooManyBytes', { max: MAX_NAME_BYTES }) : name
    },
  }),
}

/** A number for each terminal that has one, by MAC. */
export type ByMac<Value = number> = Readonly<Record<string, Value | undefined>>

/** The seconds left of each entry of the blacklist that ends by itself. */
export const timedPauses: Reading<ByMac> = { kind: 'reading', id: 'timedPauses', pollMs: 10_000 }

const WEEK_SECONDS = 7 * 86_400
// A save may wait this long for its confirmation.
const SAVE_SECONDS = 180

/** Puts a terminal on the blacklist for a while. The router lets it back in. */
export const pauseFor: Command<{ mac: string; seconds: number }> = {
  kind: 'command',
  id: 'pauseFor',
  blank: { mac: '', seconds: 3600 },
  rules: () => ({ mac: parseMac, seconds: integer(1, WEEK_SECONDS) }),
  shownBy: timedPauses,
  // A short pause may be over by now.
  isDone: ({ mac, seconds }, left: ByMac, { acknowledged }) =>
    (acknowledged || mac in left) && Math.abs((left[mac] ?? 0) - seconds) < SAVE_SECONDS,
}

/** How many seconds ago each terminal last sent the router a packet, since the router started. */
export const lastSeen: Reading<ByMac> = { kind: 'reading', id: 'lastSeen', pollMs: 30_000 }

/** The bytes that each terminal has sent and received in the current accounting period. */
export const dataUsed: Reading<ByMac> = { kind: 'reading', id: 'dataUsed', pollMs: 60_000 }
