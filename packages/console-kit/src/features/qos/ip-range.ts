import { ipToNumber, parseHostAddress } from '../../model/parsers/ip'
import { cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Parser } from '../../model/schema'

/** An address, or two with a dash between them. The second may be just its last octet. */
export const parseIpOrRange: Parser<string> = (input) => {
  const [start, end, ...rest] = (cleanText(input) || refuse('required')).split(/[-–~]/).map(cleanText)
  const first = parseHostAddress(start || refuse('ip'))
  if (end === undefined) return first
  if (!end || rest.length) refuse('ip')
  const last = parseHostAddress(/^\d+$/.test(end) ? first.replace(/\d+$/, end) : end)
  return ipToNumber(last) > ipToNumber(first) ? `${first}-${last}` : refuse('rangeOrder')
}

/** Whether two clean addresses or ranges share an address. */
export function rangesOverlap(a: string, b: string): boolean {
  const [firstA = 0, lastA = firstA] = a.split('-').map(ipToNumber)
  const [firstB = 0, lastB = firstB] = b.split('-').map(ipToNumber)
  return firstA <= lastB && firstB <= lastA
}
