import { isRecord } from '../src/backends/webapi/operation'
import { type Interceptor, silence } from './intercept'

type Rewrite = (value: unknown) => unknown

/** Text that would make an element, leave an attribute, or run in a spreadsheet. */
export const MARKUP = `=1+1"'><img src=x onerror=x>`

const PAGE = '<html><body><h1>Error</h1></body></html>'

export const answer =
  (body: string, status = 200): Interceptor =>
  () =>
    new Response(body, { status })

const asText =
  (rewrite: (text: string) => string): Interceptor =>
  async (_, forward) =>
    new Response(rewrite(await (await forward()).text()), { headers: { 'content-type': 'text/html' } })

/** Rewrites every value of a reply at every depth, but leaves its code. */
const everywhere = (rewrite: Rewrite): Interceptor =>
  asText((text) => JSON.stringify(JSON.parse(text, (key, value) => (key === 'code' ? value : rewrite(value)))))

export const strings = (rewrite: (text: string) => unknown): Interceptor =>
  everywhere((value) => (typeof value === 'string' ? rewrite(value) : value))

const lists = (replacement: unknown): Interceptor => everywhere((value) => (Array.isArray(value) ? replacement : value))

const everyOtherField = (parity: number): Interceptor =>
  everywhere((value) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).filter(([key], index) => key === 'data' || index % 2 === parity))
      : value,
  )

export const drop = () => Promise.reject(new TypeError('The connection broke.'))

/** Replies that give no value, with the kind of error that each is. */
export const failures: [reply: string, Interceptor, kind: string][] = [
  ['no reply', silence, 'unreachable'],
  ['a connection dropped at once', drop, 'unreachable'],
  ['a connection dropped after the router acted', (_, forward) => forward().then(drop), 'unreachable'],
  ['HTTP 502', answer(PAGE, 502), 'unreachable'],
  ['HTTP 502 in JSON', answer('{"message":"Bad gateway"}', 502), 'unreachable'],
  ['HTTP 500', answer(PAGE, 500), 'malformed'],
  ['an HTML page', answer(PAGE), 'malformed'],
  ['an empty body', answer(''), 'malformed'],
  ['cut JSON', asText((text) => text.slice(0, -2)), 'malformed'],
  ['JSON that is no object', answer('[]'), 'malformed'],
  ['an ended sign-in', answer('{"code":"-1"}'), 'unauthorized'],
  ['an unknown operation', answer('{"code":"-5"}'), 'unsupported'],
  ['none of the expected fields', answer('{"code":"1","other":"1"}'), 'unsupported'],
]

/** Replies that mean the same as a clean one. */
export const harmless: [reply: string, Interceptor][] = [
  ['the wrong content type', asText((text) => text)],
  ['a byte order mark', asText((text) => `\ufeff${text}`)],
  ['no code', asText((text) => text.replace('"code":"1",', ''))],
  ['a number as its code', asText((text) => text.replace('"code":"1"', '"code":1'))],
  ['numbers for strings', strings((text) => (`${Number(text)}` === text ? Number(text) : text))],
  ['{} for empty lists', everywhere((value) => (Array.isArray(value) && !value.length ? {} : value))],
  ['extra fields', everywhere((value) => (isRecord(value) ? { ...value, vendor_extra: { a: [1] } } : value))],
]

/** Replies that are readable, and strange. */
export const odd: [reply: string, Interceptor][] = [
  ['null for strings', strings(() => null)],
  ['empty strings', strings(() => '')],
  ['unknown words', strings(() => 'mystery')],
  ["the name of an object's own member", strings(() => 'constructor')],
  ['the same number everywhere', strings(() => -7.5)],
  ['objects for strings', strings(() => ({}))],
  ['{} for every list', lists({})],
  ['null for every list', lists(null)],
  ['lists of null', lists([null])],
  ['the odd fields missing', everyOtherField(0)],
  ['the even fields missing', everyOtherField(1)],
]

/** The parts of a value that would show on a screen as nonsense. */
export function nonsense(value: unknown): unknown[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(nonsense)
  return value !== undefined && /NaN|Infinity|undefined|^null$|\[object |native code/.test(`${value}`) ? [value] : []
}
