import { existsSync, readFileSync, statSync } from 'node:fs'
import { parse, printParseErrorCode, visit } from 'jsonc-parser'
import { parseMenuFile } from '../app/state/menu-file'
import { decodeText } from '../decode-text'
import { UserError } from '../user-error'

const RELAXED = { allowTrailingComma: true }

/** Reads JSON as people save it: a byte order mark, UTF-16 with one, comments, trailing commas. */
export function readJsonFile(file: string): unknown {
  if (!existsSync(file)) throw new UserError(`${file} does not exist.`)
  if (statSync(file).isDirectory()) throw new UserError(`${file} is a folder. Name a JSON file.`)
  const text = decodeText(readFileSync(file))
  if (!text.trim()) throw new UserError(`${file} is empty.`)
  function fail(offset: number, cause: string): never {
    throw new UserError(`${file}, line ${text.slice(0, offset).split('\n').length}: ${cause}`)
  }
  // UTF-16 without its mark reads as text full of zeros.
  const garbled = ['\0', '\ufffd'].find((character) => text.includes(character))
  if (garbled) fail(text.indexOf(garbled), 'this is not UTF-8. Save the file as UTF-8.')

  const openObjects: Set<string>[] = []
  visit(
    text,
    {
      onObjectBegin: () => void openObjects.push(new Set()),
      onObjectEnd: () => void openObjects.pop(),
      // JSON would keep the second and lose the first.
      onObjectProperty(key, offset) {
        if (openObjects.at(-1)?.has(key)) fail(offset, `"${key}" stands here a second time. Merge the two.`)
        openObjects.at(-1)?.add(key)
      },
      onError(code, offset, length) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
        const found = text.slice(offset, offset + Math.min(length, 40))
        fail(offset, `${cause.toLowerCase()} at ${found || 'the end of the file'}`)
      },
    },
    RELAXED,
  )
  return parse(text, [], RELAXED)
}

/** One model's menu file, as compact JSON. */
export function readMenuFile(file: string): string {
  const text = JSON.stringify(readJsonFile(file))
  try {
    parseMenuFile(text)
  } catch (error) {
    throw new UserError(`${file} is no menu file. ${(error as Error).message}`)
  }
  return text
}
