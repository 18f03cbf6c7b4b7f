import { type Info, parse } from 'csv-parse/sync'
import { BACKENDS } from '../brand/backends'
import { decodeText } from '../decode-text'
import { failOn, UserError, unknown } from '../user-error'
import { readBytes } from './read-file'
import { nameOfUrl, parseRouterUrl, type RouterEntry } from './router-entry'

const COLUMNS = ['name', 'url', 'backend', 'username', 'password'] as const
const DELIMITERS = [',', ';', '\t', '|']

type Column = (typeof COLUMNS)[number]

interface Line {
  readonly record: string[]
  readonly info: Pick<Info, 'lines'>
}

/** `User name` and `user_name` are `username`. */
const columnOf = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, '')

const isHeader = ({ record }: Line) => record.map(columnOf).includes('url')
const isBlank = ({ record }: Line) => record.every((cell) => !cell.trim())
const isComment = ({ record }: Line) => record[0]?.startsWith('#') && !record.some((cell) => /^\s*https?:/i.test(cell))

function splitLines(text: string, delimiter: string, file: string): Line[] | UserError {
  try {
    // A password may begin with a space, unless the header shows that one follows every delimiter.
    const ltrim = delimiter !== '\t' && new RegExp(`[${delimiter}] "?url\\b|\\burl"?[${delimiter}] `, 'i').test(text)
    const options = { delimiter, ltrim, info: true, relax_column_count: true, relax_quotes: true }
    return parse(text, { ...options, record_delimiter: ['\r\n', '\n', '\r'] }) as unknown as Line[]
  } catch (error) {
    // The library's message would quote the cell, which may be a password.
    return new UserError(`${file}, line ${(error as Partial<Info>).lines}: a quotation mark before this is not closed.`)
  }
}

/** The header and the lines below it. The delimiter is the one that shows a `url` column. */
function tableIn(text: string, file: string): Line[] {
  const readings = DELIMITERS.map((delimiter) => splitLines(text, delimiter, file))
  const lines = readings.find((reading): reading is Line[] => Array.isArray(reading) && reading.some(isHeader))
  if (lines) return lines.slice(lines.findIndex(isHeader))
  throw (
    readings.find((reading) => reading instanceof UserError) ??
    new UserError(`${file} has no column "url". Save it as CSV in UTF-8, with a header such as: ${COLUMNS.join(',')}`)
  )
}

function entryOf(columns: readonly string[], { record }: Line): RouterEntry {
  if (record.slice(columns.length).some((cell) => cell.trim()))
    throw new UserError('It has more cells than the header. Put a cell that holds the delimiter in quotes.')
  const raw = (column: Column) => record[columns.indexOf(column)] ?? ''
  const cell = (column: Column) => raw(column).replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '')
  if (COLUMNS.some((column) => raw(column).includes('\ufffd')))
    throw new UserError('This is not UTF-8. Save the file as "CSV UTF-8".')

  const url = parseRouterUrl(cell('url'))
  const backend = BACKENDS.find((name) => name === cell('backend').toLowerCase())
  if (cell('backend') && !backend) throw new UserError(unknown('backend', cell('backend'), BACKENDS))
  return {
    name:
      cell('name')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || nameOfUrl(url),
    url,
    backend,
    username: cell('username') || undefined,
    // A space may be part of it.
    password: raw('password') || undefined,
  }
}

/** Reads a list of routers as spreadsheets save it. Columns that it does not know are the owner's own. */
export function readRoutersFile(file: string): RouterEntry[] {
  const [header, ...lines] = tableIn(decodeText(readBytes(file)), file) as [Line, ...Line[]]
  const columns = header.record.map(columnOf)
  const repeated = COLUMNS.filter((column) => columns.indexOf(column) !== columns.lastIndexOf(column))
  const problems = repeated.map((column) => `line ${header.info.lines}: Two columns are called "${column}".`)
  const entries: RouterEntry[] = []
  const seenAt = new Map<string, number>()

  for (const line of lines.filter((other) => !isBlank(other) && !isHeader(other) && !isComment(other))) {
    try {
      const entry = entryOf(columns, line)
      for (const column of ['url', 'name'] as const) {
        const earlier = seenAt.get(`${column} ${entry[column]}`)
        if (earlier) throw new UserError(`Line ${earlier} has the same ${column}.`)
        seenAt.set(`${column} ${entry[column]}`, line.info.lines)
      }
      entries.push(entry)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      problems.push(`line ${line.info.lines}: ${error.message}`)
    }
  }
  failOn(problems, file)
  if (!entries.length) throw new UserError(`${file} lists no router below its header.`)
  return entries
}
