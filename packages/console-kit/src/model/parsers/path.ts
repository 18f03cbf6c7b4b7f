import { refuse } from '../problem'
import type { Parser } from '../schema'
import { parseRequiredText } from './text'

/** A path from the root, of a folder or on a web server. */
export const parseAbsolutePath: Parser<string> = (input) => {
  const path = parseRequiredText(input)
  return path.startsWith('/') ? path : refuse('path')
}
