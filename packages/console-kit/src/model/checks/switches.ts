import type { Finding, Situation } from '../check'
import type { Source } from '../resource'

interface Switched {
  enabled?: boolean
}

/** Marks an entry that is on under a switch that is off, and offers to turn that on. */
export const underSwitch = (entry: object, master: Source, { now }: Situation, mayTurnOn = true): Finding | false =>
  (entry as Switched).enabled !== false &&
  (now(master) as Switched | undefined)?.enabled === false && {
    code: 'switchedOff',
    markOnly: true,
    mend: mayTurnOn && { resource: master, changes: { enabled: true } },
  }

/** Asks before a switch goes off. */
export const turnsOff = (code: string, { enabled }: Switched, { stored }: Situation): Finding | false | undefined =>
  stored && enabled === false && { code }
