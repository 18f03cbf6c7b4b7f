import { InputError, refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

const MAX_LIST_LINES = 5000

// A separator in the path of a pasted URL belongs to it, unless another URL or a domain follows.
const LIST_ENTRY = /\w+:\/\/[^\s,;/?#]*[/?#](?:(?![,;][^\s,;./]+(?:\/\/|\.\D))\S)*|[^\s,;]+/g

const COMMENT = /(^|\s)[#!].*/

// Spreadsheets put quotes around what they export.
const cleanLine = (line: unknown): string => cleanText(line).replaceAll('"', ' ').replace(COMMENT, '').trim()

/** The lines of a list, without comments. Blank ones stay, so that a line keeps its number. */
export const linesOf = (input: unknown): string[] =>
  (Array.isArray(input) ? input : `${input ?? ''}`.trimEnd().split(/\r\n?|\n/)).map(cleanLine)

/** A list, typed one entry per line or with commas or semicolons. Blank lines, comments and duplicates fall away. */
export const listOf =
  (parser: Parser<string>): Parser<string[]> =>
  (input) => {
    const lines = linesOf(input)
    const entries = new Set<string>()
    const checkSize = (size: number) => size > MAX_LIST_LINES && refuse('tooManyLines', { max: MAX_LIST_LINES })
    checkSize(lines.length)
    lines.forEach((line, index) => {
      try {
        for (const entry of line.match(LIST_ENTRY) ?? []) entries.add(parser(entry))
      } catch (error) {
        throw error instanceof InputError ? new InputError({ ...error.problem, line: index + 1 }) : error
      }
    })
    checkSize(entries.size)
    return [...entries]
  }
