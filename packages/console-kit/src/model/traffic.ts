import type { Traffic } from './interfaces'

/** The uplink's rates at one moment. */
export interface TrafficSample {
  /** Milliseconds since the epoch. */
  time: number
  downBytesPerSecond: number
  upBytesPerSecond: number
}

/** A reading of the counters, and when it was taken. */
export type TimedTraffic = Traffic & { time: number }

/** The router's own rates, else rates from its counters. A counter that dropped gives no sample. */
export function trafficSample(now: TimedTraffic, before?: TimedTraffic): TrafficSample | undefined {
  const rate = (counter: 'receivedBytes' | 'sentBytes') =>
    before ? (((now[counter] ?? NaN) - (before[counter] ?? NaN)) * 1000) / (now.time - before.time) : NaN
  // The router works its own rates out from the same counters, so they spike at a wrap.
  if (rate('receivedBytes') < 0 || rate('sentBytes') < 0) return undefined
  const downBytesPerSecond = now.receivedBytesPerSecond ?? rate('receivedBytes')
  const upBytesPerSecond = now.sentBytesPerSecond ?? rate('sentBytes')
  return [downBytesPerSecond, upBytesPerSecond].every((value) => value >= 0 && value < Infinity)
    ? { time: now.time, downBytesPerSecond, upBytesPerSecond }
    : undefined
}
