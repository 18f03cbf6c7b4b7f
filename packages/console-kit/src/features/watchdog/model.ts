import { parseHost } from '../../model/parsers/host'
import { integer, optional } from '../../model/parsers/text'
import type { Reading, Settings } from '../../model/resource'
import type { SystemLogEntry } from '../system-log/model'

/** How the router checks its connection, and what it does when that fails. */
export interface Watchdog {
  preferCellular: boolean
  primaryHost: string
  secondaryHost: string
  intervalSeconds: number | null
  action: 'none' | 'restart-network' | 'reboot'
}

/** The network watchdog. One that acts needs a host to check. */
export const watchdog: Settings<Watchdog> = {
  kind: 'settings',
  id: 'watchdog',
  rules: ({ action }) => ({
    primaryHost: action === 'none' ? optional(parseHost) : parseHost,
    secondaryHost: optional(parseHost),
    intervalSeconds: integer(30),
  }),
}

/** What a router may tell of its watchdog beyond the settings. */
export const watchdogProcess: Reading<{ isRunning?: boolean; actsAfterSeconds?: number }> = {
  kind: 'reading',
  id: 'watchdogProcess',
  pollMs: 5000,
}

/** A failed check only announces the action, "after reaching" its limit, and a refused setting is "not started". */
export const lastActionIn = (log?: readonly SystemLogEntry[]): SystemLogEntry | undefined =>
  log?.find(({ text }) => /watch(cat|dog)(?!.*(reach|not started)).*re(boot|start|connect)/i.test(text))
