import { refuse } from '../problem'
import type { Parser } from '../schema'
import { ipToNumber, parseIpv4 } from './ip'
import { cleanText } from './text'

/** An address, or two with a dash between them. The second may be just its last octet. */
export const parseIpOrRange: Parser<string> = (input) => {
  const [start, end, ...rest] = (cleanText(input) || refuse('required')).split(/[-–~]/).map(cleanText)
  const first = parseIpv4(start || refuse('ip'))
  if (end === undefined) return first
  if (!end || rest.length) refuse('ip')
  const last = parseIpv4(/^\d+$/.test(end) ? first.replace(/\d+$/, end) : end)
  return ipToNumber(last) > ipToNumber(first) ? `${first}-${last}` : refuse('rangeOrder')
}
