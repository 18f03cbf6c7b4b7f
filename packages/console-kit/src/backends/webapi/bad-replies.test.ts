import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { failure, type Interceptor, intercepted, silence } from '../../../test/intercept'
import { sources } from '../../../test/resources'
import { isRecord } from './operation'

type Rewrite = (value: unknown) => unknown

const PAGE = '<html><body><h1>Error</h1></body></html>'

const answer =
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

const strings = (rewrite: (text: string) => unknown): Interceptor =>
  everywhere((value) => (typeof value === 'string' ? rewrite(value) : value))

const lists = (replacement: unknown): Interceptor => everywhere((value) => (Array.isArray(value) ? replacement : value))

const everyOtherField = (parity: number): Interceptor =>
  everywhere((value) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).filter(([key], index) => key === 'data' || index % 2 === parity))
      : value,
  )

const drop = () => Promise.reject(new TypeError('The connection broke.'))

const failures: [reply: string, Interceptor, kind: string][] = [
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

const harmless: [reply: string, Interceptor][] = [
  ['the wrong content type', asText((text) => text)],
  ['a byte order mark', asText((text) => `\ufeff${text}`)],
  ['no code', asText((text) => text.replace('"code":"1",', ''))],
  ['a number as its code', asText((text) => text.replace('"code":"1"', '"code":1'))],
  ['numbers for strings', strings((text) => (`${Number(text)}` === text ? Number(text) : text))],
  ['{} for empty lists', everywhere((value) => (Array.isArray(value) && !value.length ? {} : value))],
  ['extra fields', everywhere((value) => (isRecord(value) ? { ...value, vendor_extra: { a: [1] } } : value))],
]

const odd: [reply: string, Interceptor][] = [
  ['null for strings', strings(() => null)],
  ['empty strings', strings(() => '')],
  ['unknown words', strings(() => 'mystery')],
  ['the same number everywhere', strings(() => -7.5)],
  ['objects for strings', strings(() => ({}))],
  ['{} for every list', lists({})],
  ['null for every list', lists(null)],
  ['lists of null', lists([null])],
  ['the odd fields missing', everyOtherField(0)],
  ['the even fields missing', everyOtherField(1)],
]

/** The parts of a value that would show on a screen as nonsense. */
function nonsense(value: unknown): unknown[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(nonsense)
  return value !== undefined && /NaN|Infinity|undefined|^null$|\[object /.test(`${value}`) ? [value] : []
}

const expectSaneOrUnsupported = (read: Promise<unknown>) =>
  read.then(
    (value) => expect(nonsense(value)).toEqual([]),
    (error) => expect(error).toMatchObject({ name: 'DeviceError', kind: 'unsupported' }),
  )

describe.each(sources)('%s', (_, resource) => {
  test('reads cleanly from the simulator, slowly too', async () => {
    const { device, simulator } = await intercepted()
    expect(nonsense(await device.read(resource))).toEqual([])
    simulator.faults = { slowMs: 14_000 }
    expect(nonsense(await settle(device.read(resource)))).toEqual([])
  })

  test.each(['no-modem', '2.4g-only'] as const)('is read or unsupported on a %s router', async (profile) => {
    const { device } = await intercepted({ simulator: { profile } })
    await expectSaneOrUnsupported(device.read(resource))
  })

  test.each(failures)('fails on %s', async (_, intercept, kind) => {
    const { device, line } = await intercepted()
    line.intercept = intercept
    expect((await failure(device.read(resource))).kind).toBe(kind)
  })

  test.each(harmless)('reads the same with %s', async (_, intercept) => {
    const { device, line } = await intercepted()
    const clean = await device.read(resource)
    line.intercept = intercept
    expect(await device.read(resource)).toEqual(clean)
  })

  test.each(odd)('gives a sane value, or is unsupported, with %s', async (_, intercept) => {
    const { device, line } = await intercepted()
    line.intercept = intercept
    await expectSaneOrUnsupported(device.read(resource))
  })
})
