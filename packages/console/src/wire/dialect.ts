import type { Operation, WireOverride } from '@router/console-kit/webapi'
import type { Simulator } from '@router/simulator'
import type { Wire } from '../brand/brand'

type Fields = Record<string, unknown>
type Words = Readonly<Record<string, string>>

const toTheirs = (words: Words = {}, word: unknown): unknown =>
  Object.hasOwn(words, `${word}`) ? words[`${word}`] : word
const toOurs = (words: Words = {}, word: unknown): unknown =>
  Object.keys(words).find((ours) => words[ours] === word) ?? word
const each = (value: unknown, map: (item: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(map) : map(value)

function stockFields(entries: Iterable<[string, unknown]>, { fields, values }: WireOverride): Fields {
  const stock: Fields = {}
  for (const [theirs, value] of entries) {
    const name = `${toOurs(fields, theirs)}`
    const word = each(value, (item) => toOurs(values?.[name], item))
    stock[name] = name in stock ? [stock[name], word].flat() : word
  }
  return stock
}

function deviceFields(value: unknown, override: WireOverride): unknown {
  return each(value, (item) => {
    if (typeof item !== 'object' || !item) return item
    const entries = Object.entries(item).map(([name, inner]) => [
      toTheirs(override.fields, name),
      each(deviceFields(inner, override), (word) => toTheirs(override.values?.[name], word)),
    ])
    return Object.fromEntries(entries)
  })
}

function deviceReply(reply: Fields, override: WireOverride): unknown {
  if (!override.data || reply.code !== '1') return deviceFields(reply, override)
  const { code, reason, data, ...top } = reply
  const nested = override.data
    .split('.')
    .reduceRight((inner, step) => ({ [step]: inner }), deviceFields(data ?? top, override))
  return { code, reason, ...(data !== undefined && (deviceFields(top, override) as Fields)), ...(nested as Fields) }
}

async function bodyOf(request: Request): Promise<Iterable<[string, unknown]>> {
  if (request.method === 'GET') return []
  const isJson = request.headers.get('content-type')?.includes('json')
  return isJson ? Object.entries((await request.json()) as Fields) : request.formData()
}

/** Makes the simulator answer as the brand's device does: wire overrides, applied from the device's side. */
export function speakDialect(
  fetch: Simulator['fetch'],
  { script = 'webapi', operations = {} }: Wire,
  stock: Operation[],
): Simulator['fetch'] {
  return async (input, init) => {
    const request = input instanceof Request ? input : new Request(new URL(input, 'http://simulator.invalid'), init)
    const url = new URL(request.url)
    if (!`${url.pathname}/`.includes(`/${script}/`)) {
      return url.pathname.endsWith('/menu_conf.json') ? fetch(request) : new Response('Not found', { status: 404 })
    }

    const asked = `${url.searchParams.get('op')}`
    const name = Object.keys(operations).find((ours) => operations[ours]?.name === asked) ?? asked
    const override = operations[name] ?? {}
    const stockMethod = stock.find((operation) => operation.name === name)?.method ?? request.method
    const known = (override.name ?? name) === asked && (override.method ?? stockMethod) === request.method
    if (!known) return Response.json({ code: '-5', reason: 'unknown operation' })

    const query = stockFields(url.searchParams, override)
    const fields = { ...query, ...stockFields(await bodyOf(request), override), op: name }
    const target = new URL('/cgi-bin/webapi', url)
    const form = new FormData()
    for (const [key, value] of Object.entries(stockMethod === 'GET' ? fields : { ...query, op: name })) {
      for (const item of [value].flat()) target.searchParams.append(key, `${item}`)
    }
    const { op: _op, t: _time, file, ...rest } = fields as Fields
    if (file instanceof Blob) form.append('file', file)
    const content =
      file instanceof Blob
        ? { body: form }
        : { body: JSON.stringify(rest), headers: { 'content-type': 'application/json' } }

    const response = await fetch(target, stockMethod === 'GET' ? {} : { method: 'POST', ...content })
    const answersJson = response.headers.get('content-type')?.includes('json')
    return answersJson ? Response.json(deviceReply((await response.json()) as Fields, override)) : response
  }
}
