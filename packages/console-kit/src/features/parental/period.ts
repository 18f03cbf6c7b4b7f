import type { ParentalRule } from './model'

const DAY_SECONDS = 86_400

const secondsOf = (time = ''): number => Number(time.slice(0, 2)) * 3600 + Number(time.slice(3)) * 60

/** What is left of a rule's period at a local time, or 0 outside it. A night belongs to the day on which it starts. */
export function secondsLeftOf({ startTime, endTime, weekdays }: Partial<ParentalRule>, localSeconds: number): number {
  const sinceStart = (localSeconds - secondsOf(startTime)) % DAY_SECONDS
  const length = (secondsOf(endTime) - secondsOf(startTime) + DAY_SECONDS) % DAY_SECONDS
  const startDay = new Date((localSeconds - sinceStart) * 1000).getUTCDay()
  return weekdays?.includes(startDay) && sinceStart < length ? length - sinceStart : 0
}
