const NAME = '(?:[a-z]{3,}|<[^>]*>)'
const TIME = '([+-]?\\d{1,3}(?::\\d\\d){0,2})'
const RULE = `,(M\\d\\d?\\.\\d\\.\\d|J?\\d{1,3})(?:/${TIME})?`
const DAY_SECONDS = 86_400

const toSeconds = (time: string): number =>
  (time.startsWith('-') ? -1 : 1) *
  time.split(':').reduce((sum, part, index) => sum + Math.abs(Number(part)) * 60 ** (2 - index), 0)

/** When a daylight rule strikes in `year`, in seconds of local time. */
function ruleSeconds(year: number, date: string, time = '2'): number {
  const [first = 0, week = 0, weekday = 0] = (date.match(/\d+/g) ?? []).map(Number)
  const utc = (month: number, day: number) => new Date(Date.UTC(year, month, day))
  let day = utc(0, first + 1)
  if (week) {
    const firstMatch = 1 + ((weekday - utc(first - 1, 1).getUTCDay() + 7) % 7)
    day = utc(first - 1, firstMatch + (week - 1) * 7)
    // Week 5 means the last one.
    if (day.getUTCMonth() !== first - 1) day = utc(first - 1, firstMatch + 21)
  } else if (/^j/i.test(date)) {
    // Julian days never count 29 February.
    day = first < 60 ? utc(0, first) : utc(2, first - 59)
  }
  return day.getTime() / 1000 + toSeconds(time)
}

/**
 * Seconds east of UTC in a POSIX time zone at a moment, or `undefined` if the text is no such zone.
 * POSIX counts westwards, so `CST-8` is eight hours ahead of UTC.
 */
export function zoneOffsetSeconds(zone: string, epochSeconds: number): number | undefined {
  if (/^(utc|gmt)$/i.test(zone.trim())) return 0
  const match = new RegExp(`^${NAME}${TIME}(?:(${NAME})${TIME}?(?:${RULE}${RULE})?)?$`, 'i').exec(zone.trim())
  if (!match) return undefined
  const [, west = '0', daylightName, daylightWest, startDate = 'M3.2.0', startTime, endDate = 'M11.1.0', endTime] =
    match
  const standard = 0 - toSeconds(west)
  if (!daylightName) return standard

  const daylight = daylightWest ? 0 - toSeconds(daylightWest) : standard + DAY_SECONDS / 24
  const year = new Date((epochSeconds + standard) * 1000).getUTCFullYear()
  const start = ruleSeconds(year, startDate, startTime) - standard
  const end = ruleSeconds(year, endDate, endTime) - daylight
  const between = epochSeconds >= Math.min(start, end) && epochSeconds < Math.max(start, end)
  // South of the equator, daylight time spans the new year.
  return between === start < end ? daylight : standard
}
