import { refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

/** A MAC address in the one form used for comparing (`AA:BB:CC:00:11:22`), or `undefined` if it is none. */
export const normalizeMac = (text: string): string | undefined =>
  /^(\w\w([:-])\w\w(\2\w\w){4}|\w{4}(\.\w{4}){2}|\w{12})$/.test(text) && !/[^\da-f:.-]/i.test(text)
    ? text.toUpperCase().match(/\w\w/g)?.join(':')
    : undefined

/** A MAC address with colons, dashes, dots or nothing between its digits, in any case. */
export const parseMac: Parser<string> = (input) => normalizeMac(cleanText(input) || refuse('required')) ?? refuse('mac')
