import { parseHost } from '../../model/parsers/host'
import { optional, parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'
import { zoneOffsetSeconds } from '../../model/time-zone'

/** Where a router gets the time, and in which zone it keeps it. */
export interface NtpConfig {
  /** The router asks the two servers for the time. */
  clientEnabled: boolean
  /** The router tells its terminals the time. */
  serverEnabled: boolean
  primaryServer: string
  secondaryServer: string
  /** A POSIX time zone, such as `CET-1CEST,M3.5.0,M10.5.0/3`. */
  timeZone: string
}

/** Time servers and the time zone. */
export const ntpConfig: Settings<NtpConfig> = {
  kind: 'settings',
  id: 'ntpConfig',
  rules: ({ clientEnabled }) => ({
    primaryServer: clientEnabled ? parseHost : optional(parseHost),
    secondaryServer: optional(parseHost),
    timeZone: (input) => (zoneOffsetSeconds(`${input}`, 0) === undefined ? refuse('choice') : parseText(input)),
  }),
}
