import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'
import { problemsOf } from './check-config'
import { type Config, ConfigError, type ConfigProblem } from './config'
import type { ConfigOptions } from './description'

/** JSON would keep the second of two equal keys, and lose the first. */
function repeatedKeys({ type, children = [] }: Node): Node[] {
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : []
  const repeated = keys.filter((key, index) => keys.findIndex(({ value }) => value === key.value) < index)
  return [...repeated, ...children.flatMap(repeatedKeys)]
}

/**
 * Reads a config file as people save it: with a byte order mark, in UTF-16, with comments or trailing commas.
 * It throws a `ConfigError` that names the line of each fault.
 *
 * @example
 * const config = parseConfig(await readFile('golden.json'))
 */
export function parseConfig(file: string | Uint8Array, options?: ConfigOptions): Config {
  const text = typeof file === 'string' ? file.replace(/^\ufeff/, '') : legacyHookDecode(file, 'utf-8')
  const lineAt = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length
  const failAt = (offset: number, message: string) => new ConfigError([{ path: [], line: lineAt(offset), message }])

  // Another encoding reads as zeros or as replacement characters, which would end up in an SSID.
  const garbledAt = text.search(/[\0\ufffd]/)
  if (garbledAt >= 0) throw failAt(garbledAt, 'This is not UTF-8. Save the file as UTF-8.')

  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [first] = errors
  if (first) {
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&')
    throw failAt(first.offset, `This is not JSON: ${cause.toLowerCase()}.`)
  }
  if (!tree) throw failAt(0, 'The file is empty.')
  const [repeated] = repeatedKeys(tree)
  if (repeated) throw failAt(repeated.offset, `"${repeated.value}" stands here a second time. Merge the two.`)

  // The parser's objects have no prototype, which would surprise a caller.
  const config: unknown = JSON.parse(JSON.stringify(getNodeValue(tree)))
  const withLine = (problem: ConfigProblem) => ({
    ...problem,
    line: lineAt((findNodeAtLocation(tree, [...problem.path]) ?? tree).offset),
  })
  const problems = problemsOf(config, options)
  if (problems.length) throw new ConfigError(problems.map(withLine))
  return config as Config
}
