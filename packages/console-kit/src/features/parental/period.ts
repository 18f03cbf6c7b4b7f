import type { ParentalRule } from './model'

const DAY_SECONDS = 86_400

const secondsOf = (time = ''): number => Number(time.slice(0, 2)) * 3600 + Number(time.slice(3)) * 60

/** What is left of a rule's period at a local time, or 0 outside it. A night belongs to the day on which it starts. */
export function secondsLeftOf({ startTime, endTime, weekdays }: Partial<ParentalRule>, localSeconds: number): number {
  const sinceStart = (localSeconds - secondsOf(startTime)) % DAY_SECONDS
  const span = secondsOf(endTime) - secondsOf(startTime)
  const length = span < 0 ? span + DAY_SECONDS : span
  const startDay = new Date((localSeconds - sinceStart) * 1000).getUTCDay()
  return weekdays?.includes(startDay) && sinceStart < length ? length - sinceStart : 0
}
