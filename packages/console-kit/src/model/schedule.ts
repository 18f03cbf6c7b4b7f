import { cleanText } from './parsers/text'
import { refuse } from './problem'
import type { Parser } from './schema'

/** A time of day. The clean form is `07:05`. */
export const parseTime: Parser<string> = (input) => {
  const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(cleanText(input) || refuse('required')) ?? refuse('time')
  return `${hour}:${minute}`.padStart(5, '0')
}

/** At least one day of the week, in ascending order. 0 is Sunday. */
export const parseWeekdays: Parser<number[]> = (input) => {
  const days = [0, 1, 2, 3, 4, 5, 6].filter((day) => Array.isArray(input) && input.includes(day))
  // A word that the router holds must not fall away unseen.
  if (Array.isArray(input) && input.some((day) => !days.includes(day))) refuse('choice')
  return days.length ? days : refuse('noDay')
}

/** The days from Monday to Sunday, each with its short name. */
export const weekdayNames = (locale: string): [day: number, name: string][] =>
  // January 2024 began on a Monday.
  [1, 2, 3, 4, 5, 6, 7].map((day) => [day % 7, new Date(2024, 0, day).toLocaleDateString(locale, { weekday: 'short' })])
