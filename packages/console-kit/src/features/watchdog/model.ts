import { parseHost } from '../../model/parsers/host'
import { integer, optional } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'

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
