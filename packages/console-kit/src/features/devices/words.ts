const KILOBYTES_PER_MEGABIT = 1_000_000 / 8 / 1024

/** A speed as a QoS rule holds it. */
export const toKilobytes = (megabits: number): number => Math.round(megabits * KILOBYTES_PER_MEGABIT)

/** A QoS rule's speed, in the unit that internet plans are sold in. */
export const formatSpeed = (kilobytes: number | null | undefined, locale: string): string =>
  `${(Number(kilobytes) / KILOBYTES_PER_MEGABIT).toLocaleString(locale, { maximumFractionDigits: 1 })}\u00a0Mbit/s`

/** The time of day in so many seconds, by the browser's clock, to the nearest minute. */
export const timeIn = (seconds: number): string =>
  new Date(Date.now() + (seconds + 30) * 1000).toTimeString().slice(0, 5)

/** As "3 hours ago". */
export function formatAgo(seconds: number, locale: string): string {
  const words = new Intl.RelativeTimeFormat(locale)
  if (seconds < 3600) return words.format(-Math.ceil(seconds / 60), 'minute')
  return seconds < 86_400
    ? words.format(-Math.round(seconds / 3600), 'hour')
    : words.format(-Math.round(seconds / 86_400), 'day')
}
