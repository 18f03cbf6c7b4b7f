import type { SystemInfo } from './system'
import { zoneOffsetSeconds } from './time-zone'

/** A router's time at one moment. */
export interface RouterClock {
  epochSeconds: number
  /** Nothing for a time zone that cannot be read. */
  offsetSeconds?: number
}

/** The router's clock now, from a reading and when it arrived. The browser's stands in for one that is not told. */
export function clockOf({ value, updatedAt = 0 }: { value?: SystemInfo; updatedAt?: number }): RouterClock {
  const epochSeconds = (value?.clockEpochSeconds ?? updatedAt / 1000) + Math.max(0, Date.now() - updatedAt) / 1000
  return { epochSeconds, offsetSeconds: zoneOffsetSeconds(value?.timeZone ?? '', epochSeconds) }
}
