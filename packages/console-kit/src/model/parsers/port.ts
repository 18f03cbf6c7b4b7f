import { refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

/** A port from 1 to 65535. */
export const parsePort: Parser<number> = (input) => {
  const text = cleanText(input) || refuse('required')
  const port = Number(text)
  return /^\d+$/.test(text) && port >= 1 && port <= 65535 ? port : refuse('port')
}

/** A port, or a range with `-` or `:`. The clean form is `80` or `8000-8100`. */
export const parsePortRange: Parser<string> = (input) => {
  const ends = (cleanText(input) || refuse('required')).split(/[-:–]/)
  const [first = 0, last] = ends.map((end) => parsePort(end.trim() || refuse('port')))
  if (ends.length > 2) refuse('port')
  if (last === undefined) return `${first}`
  return first < last ? `${first}-${last}` : refuse('rangeOrder')
}

/** Whether two clean ports or port ranges share a port. */
export function portsOverlap(a: string, b: string): boolean {
  const [firstA = 0, lastA = firstA] = a.split('-').map(Number)
  const [firstB = 0, lastB = firstB] = b.split('-').map(Number)
  return firstA <= lastB && firstB <= lastA
}
