import { zoneOffsetSeconds } from '../../../model/time-zone'
import { type Configs, ofType, textOf } from '../uci'

/** The router's zone in POSIX form. */
export const timeZoneIn = ({ system }: Configs): string =>
  (textOf(ofType(system, 'system')[0], 'timezone') || 'UTC').replace(/^UTC$/, 'UTC0')

/** The moment that the router's `localtime` stands for, in seconds since the epoch. */
export function momentOf(localtime: number, configs: Configs): number {
  const offsetAt = (seconds: number) => zoneOffsetSeconds(timeZoneIn(configs), seconds) ?? 0
  return localtime - offsetAt(localtime - offsetAt(localtime))
}
