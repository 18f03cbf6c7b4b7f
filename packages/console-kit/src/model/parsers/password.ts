import { refuse } from '../problem'
import type { Parser } from '../schema'
import { parseSecret } from './text'

/** A secret without Chinese characters, which these routers cannot store. */
export const parsePassword: Parser<string> = (input) => {
  const password = parseSecret(input)
  return /\p{sc=Han}/u.test(password) ? refuse('chinese') : password
}
