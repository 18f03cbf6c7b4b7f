import { createSimulator } from '@router/simulator'
import { expect, test } from 'vitest'
import { advance, fakeClock, settle } from '../../../test/connect'
import {
  type Backend,
  type Collection,
  type Command,
  createDevice,
  fixedTtl,
  withDriver,
  withDrivers,
} from '../../device'
import { rest } from '../../rest'
import { webapi } from '../../webapi'

type Answer = (call: { method: string; body?: object }, init: RequestInit) => Response | Promise<Response>

const notes: Collection<{ text: string }> = { kind: 'collection', id: 'notes', blank: { text: '' } }
const topUp: Command<{ code: string }, { credit: number }> = { kind: 'command', id: 'topUp' }
const status = (code: number) => new Response(null, { status: code })

function fakeApi(answer: Answer) {
  const calls = []
  const fetch = async (url, init) => {
    const call = { method: init.method, url, body: init.body && JSON.parse(init.body), headers: init.headers }
    calls.push(call)
    return answer(call, init)
  }
  return { calls, api: rest({ url: '/api/', fetch }), writes: () => calls.filter(({ method }) => method !== 'GET') }
}

async function signedIn(extend: (backend: Backend) => Backend) {
  fakeClock()
  const simulator = createSimulator()
  const device = createDevice({ backend: extend(webapi({ url: '/cgi-bin', fetch: simulator.fetch })) })
  await device.signIn({ username: 'admin', password: 'admin' })
  return { device, simulator }
}

test.each([
  ['PUT', { enabled: true, hops: 65, vendor: 'kept' }],
  ['PATCH', { hops: 65 }],
] as const)("saves with %s and the session's token, and reads back", async (method, sent) => {
  let stored = { enabled: true, hops: 64, vendor: 'kept' }
  const { api, calls, writes } = fakeApi(({ body }) => {
    stored = { ...stored, ...body }
    return body ? status(204) : Response.json(stored)
  })
  const { device, simulator } = await signedIn((stock) => withDriver(stock, fixedTtl, api.settings('ttl', { method })))
  expect(await settle(device.update(fixedTtl, { hops: '65' }))).toMatchObject({ hops: 65 })
  expect(calls.map((call) => call.method)).toEqual(['GET', method, 'GET'])
  expect(writes()[0].url).toBe('/api/ttl')
  expect(writes()[0].body).toEqual(sent)
  expect(simulator.isLiveToken(writes()[0].headers.Authorization.replace('Bearer ', ''))).toBe(true)
})

test('a save that the API accepts and drops is not called saved', async () => {
  const { api } = fakeApi(() => Response.json({ enabled: true, hops: 64 }))
  const { device } = await signedIn((stock) => withDriver(stock, fixedTtl, api.settings('ttl')))
  await expect(settle(device.update(fixedTtl, { hops: 65 }))).rejects.toMatchObject({ kind: 'not-saved' })
})

test.each<[string, Answer]>([
  ['unauthorized, GET ttl, code 401', () => status(401)],
  ['rejected, GET ttl, code 403', () => status(403)],
  ['unsupported, GET ttl, code 404', () => status(404)],
  ['conflict, GET ttl, code 409', () => status(409)],
  ['malformed, GET ttl, code 500', () => status(500)],
  ['unreachable, GET ttl, code 503', () => status(503)],
  ['malformed, GET ttl', () => new Response('<html>')],
  ['malformed, GET ttl', () => Response.json(null)],
  ['unreachable, GET ttl', () => Promise.reject(new Error('/api/ttl/secret'))],
  ['unreachable, GET ttl', (_, { signal }) => new Promise((_, fail) => signal.addEventListener('abort', fail))],
])('fails as "%s", and only 401 ends the sign-in', async (message, answer) => {
  const { api } = fakeApi(answer)
  const { device } = await signedIn((stock) => withDriver(stock, fixedTtl, api.settings('ttl/secret?key=secret')))
  const error = await settle(device.read(fixedTtl)).catch((thrown) => thrown)
  expect([error.message, error.cause]).toEqual([message, undefined])
  expect(device.session.get()).toBe(message.endsWith('401') ? 'expired' : 'signed-in')
})

test("keeps within the device's request limit", async () => {
  const { api, calls } = fakeApi(() => new Promise(() => {}))
  const ids = ['a', 'b', 'c']
  const drivers = Object.fromEntries(ids.map((id) => [id, api.reading(id)]))
  const { device } = await signedIn((stock) => withDrivers(stock, drivers))
  for (const id of ids) device.read({ kind: 'reading', id })
  await advance(0)
  expect(calls).toHaveLength(2)
})

test('adds, edits and removes rows', async () => {
  let rows = []
  const { api, writes } = fakeApi(({ method, body }) => {
    if (method !== 'GET') rows = body ? [{ id: 7, owner: 'me', ...body }] : []
    return Response.json(rows)
  })
  const { device } = await signedIn((stock) => withDriver(stock, notes, api.collection('notes')))
  const [added] = await settle(device.add(notes, { text: 'one' }))
  const [edited] = await settle(device.edit(notes, added, { text: 'two' }))
  expect(await settle(device.remove(notes, edited))).toEqual([])
  expect(writes().map(({ method, url, body }) => [method, url, body])).toEqual([
    ['POST', '/api/notes', { text: 'one' }],
    ['PUT', '/api/notes/7', { id: 7, owner: 'me', text: 'two' }],
    ['DELETE', '/api/notes/7', undefined],
  ])
})

test('a whole back end signs in, and sends a command once', async () => {
  const { api, calls } = fakeApi(({ body }) => {
    if ('code' in body) return Response.json({ credit: 5 })
    return body.password === 'right' ? Response.json({ token: 'abc' }) : status(401)
  })
  const device = createDevice({ backend: { signIn: api.signIn('login'), driver: () => api.command('top-up') } })
  await expect(device.signIn({ username: 'ana', password: 'wrong' })).rejects.toMatchObject({
    kind: 'rejected',
    problems: { password: { code: 'wrongPassword' } },
  })
  await device.signIn({ username: 'ana', password: 'right' })
  expect(await device.run(topUp, { code: '1' })).toEqual({ credit: 5 })
  expect(calls.map(({ headers }) => headers.Authorization)).toEqual([undefined, undefined, 'Bearer abc'])
})

test('a router never lacks what a driver serves', async () => {
  const backend = withDrivers({ driver: () => undefined, lacks: async (_, ids) => ids }, { topUp: {} })
  expect(await createDevice({ backend }).lacks(['topUp', 'topUp.code', 'dmz'])).toEqual(['dmz'])
})
