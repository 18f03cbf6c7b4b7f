const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte']

// Nothing here can be below zero; a router whose counter overflowed says so all the same.
const formatUnit = (value: number, unit: string, locale: string, maximumFractionDigits = 0): string =>
  value >= 0 && value < Infinity ? value.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits }) : '–'

function formatScaled(bytes: number, locale: string, suffix: string): string {
  const power = Math.max(1, Math.min(BYTE_UNITS.length, Math.floor(Math.log2(bytes) / 10) || 0))
  const value = bytes / 1024 ** power
  return formatUnit(value, BYTE_UNITS[power - 1] + suffix, locale, value < 100 ? 1 : 0)
}

/** Bytes in 1024-based units: `1.5 MB`. */
export const formatBytes = (bytes: number, locale = 'en'): string => formatScaled(bytes, locale, '')

/** Bytes per second in 1024-based units: `1.5 MB/s`. */
export const formatRate = (bytesPerSecond: number, locale = 'en'): string =>
  formatScaled(bytesPerSecond, locale, '-per-second')

/** The bytes of a megabit, the unit in which lines are sold. */
export const MEGABIT_BYTES = 125_000

/** Bytes per second, as `12.3 Mbit/s`. */
export const formatLineRate = (bytesPerSecond: number, locale: string): string =>
  `${(bytesPerSecond / MEGABIT_BYTES).toLocaleString(locale, { maximumFractionDigits: bytesPerSecond < MEGABIT_BYTES ? 2 : 1 })}\u00a0Mbit/s`

/** A percentage from 0 to 100: `42%`. */
export const formatPercent = (percent: number, locale = 'en'): string => formatUnit(percent, 'percent', locale)

/** A length of time: `3 days 04:05:06`. */
export function formatDuration(seconds: number, locale = 'en'): string {
  const days = Math.floor(seconds / 86_400)
  const clock = formatTime(Math.max(0, seconds), 'HH:mm:ss')
  return days > 0 ? `${formatUnit(days, 'day', locale)} ${clock}` : clock
}

/** A moment in UTC, by a pattern of `yyyy`, `MM`, `dd`, `HH`, `mm` and `ss`. Add a zone's offset for local time. */
export function formatTime(epochSeconds: number, pattern = 'yyyy-MM-dd HH:mm:ss'): string {
  // toJSON gives null for a clock so wrong that it is no date.
  const parts = (new Date(epochSeconds * 1000).toJSON() as string | null)?.match(/\d+/g)
  const tokens = ['yyyy', 'MM', 'dd', 'HH', 'mm', 'ss']
  return pattern.replace(/yyyy|MM|dd|HH|mm|ss/g, (token) => parts?.[tokens.indexOf(token)] ?? '–')
}

/** A country's name, or the code itself if it is none. */
export const formatCountry = (code: string, locale = 'en'): string =>
  (/^[A-Z]{2}$/.test(code) && new Intl.DisplayNames(locale, { type: 'region' }).of(code)) || code
