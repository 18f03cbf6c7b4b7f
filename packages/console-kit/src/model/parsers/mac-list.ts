import type { Parser } from '../schema'
import { linesOf, listOf } from './list'
import { parseMac } from './mac'

// Wider than a valid address, so that a mistyped one is refused instead of passing for a name.
const MAC_LIKE = /(\b\w\w[:-]){3}|^([\da-f]{4}\.){2}|^[\da-f]{11,}$/i

/** A line without any address stays as it is, to be refused. */
const withoutNames = (line: string): string =>
  line
    .split(/[^\w:.-]/)
    .filter((word) => MAC_LIKE.test(word))
    .join() || line

export const macListOf =
  (parser: Parser<string>): Parser<string[]> =>
  (input) =>
    listOf(parser)(linesOf(input).map(withoutNames))

/** A list of MAC addresses. A name may stand before or after an address. */
export const parseMacList: Parser<string[]> = (input) => macListOf(parseMac)(input)
