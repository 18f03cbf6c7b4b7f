const HOUR_MS = 3_600_000

function toMilliseconds(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map((part) => Math.abs(Number(part)))
  return (time.startsWith('-') ? -1 : 1) * (hours + minutes / 60) * HOUR_MS
}

/** The local time at which a rule such as `M3.5.0/3` strikes. */
function switchTime(year: number, rule: string): number {
  const [date = '', time = '2'] = rule.split('/')
  const [month = 1, week = 1, weekday] = date.slice(1).split('.').map(Number)
  const days = Array.from({ length: 31 }, (_, index) => new Date(Date.UTC(year, month - 1, index + 1)))
  const matches = days.filter((day) => day.getUTCMonth() === month - 1 && day.getUTCDay() === weekday)
  return Number(matches[week - 1] ?? matches.at(-1)) + toMilliseconds(time)
}

/** Writes moments as `2026-03-01 08:15:02` in a POSIX time zone. It knows daylight rules of the `M` form only. */
export function localTime(zone: string): (epochMs: number) => string {
  const [names = '', start, end] = zone.replace(/<[^>]*>/g, 'ZZZ').split(',')
  const [west = 0, daylightWest = west - HOUR_MS] = (names.match(/-?[\d:]+/g) ?? []).map(toMilliseconds)
  return (epochMs) => {
    const year = new Date(epochMs).getUTCFullYear()
    const [from, to] = start && end ? [switchTime(year, start) + west, switchTime(year, end) + daylightWest] : [0, 0]
    const daylight = from <= to ? epochMs >= from && epochMs < to : epochMs >= from || epochMs < to
    return new Date(epochMs - (daylight ? daylightWest : west)).toISOString().slice(0, 19).replace('T', ' ')
  }
}
