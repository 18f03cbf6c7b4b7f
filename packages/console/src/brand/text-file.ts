import { existsSync, readFileSync } from 'node:fs'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { decodeText, parseMenuFile } from '../app/state/menu-file'
import { UserError } from '../user-error'

/** Reads JSON as people save it: any byte order mark, UTF-16, comments, trailing commas. */
export function readJsonFile(file: string): unknown {
  if (!existsSync(file)) throw new UserError(`${file} does not exist.`)
  const text = decodeText(readFileSync(file))
  const placeOf = (offset: number) => `${file}, line ${text.slice(0, offset).split(/\r\n?|\n/).length}`
  if (text.includes('\ufffd'))
    throw new UserError(`${placeOf(text.indexOf('\ufffd'))}: this is not UTF-8. Save the file as UTF-8.`)
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  const [first] = errors
  if (first)
    throw new UserError(
      `${placeOf(first.offset)}: ${printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase()}.`,
    )
  return value
}

/** One model's menu file, as compact JSON. */
export function readMenuFile(file: string): string {
  const text = JSON.stringify(readJsonFile(file))
  try {
    parseMenuFile(Buffer.from(text))
  } catch (error) {
    throw new UserError(`${file} is no menu file. ${(error as Error).message}`)
  }
  return text
}
