import { aclOf, STOCK_FEATURES } from '@router/console-kit/manifests'
import { bearerToken } from '@router/simulator'
import { afterEach, expect, test, vi } from 'vitest'
import { mayLeadToRouter } from './router-links'
import { simulatedFetch } from './simulated-fetch'

afterEach(() => vi.useRealTimers())

/** Each call is one load of the page, which gets only what was stored as JSON. */
function tab(simulation, page = 'http://192.0.2.7/sales/webapi/') {
  let stored = JSON.stringify({ apiWrites: [] })
  return () => {
    const visit = JSON.parse(stored)
    const menu = { url: 'menu_conf.json', text: '{"net":{}}' }
    const onChange = () => (stored = JSON.stringify(visit))
    return simulatedFetch({ simulation: { apis: [], ...simulation }, menu, page, visit, onChange })
  }
}

const call = async (fetch, query, init?) => (await fetch(`/cgi-bin/webapi?${query}`, init)).json()
const signIn = async (fetch) => (await call(fetch, 'op=login&username=admin&password=admin')).access_token

test('a reload keeps the sign-in, the settings and a reset that is under way', async () => {
  vi.useFakeTimers()
  const load = tab({ backend: 'webapi' })
  const address = async (token) => (await call(load(), `op=get_lan_config&access_token=${token}`)).data?.ipaddr
  const token = await signIn(load())
  const body = JSON.stringify({ ipaddr: '192.168.9.1' })
  const headers = { 'content-type': 'application/json' }
  await call(load(), `op=set_lan_config&access_token=${token}`, { method: 'POST', headers, body })
  await call(load(), `op=reset&access_token=${token}`)
  expect(await address(token)).toBe('192.168.9.1')

  vi.advanceTimersByTime(5000)
  await expect(address(token)).rejects.toThrow('did not answer')
  vi.advanceTimersByTime(30_000)
  expect(await address(token)).toBeUndefined()
  expect(await address(await signIn(load()))).toBe('192.168.1.1')
  expect(await (await load()('menu_conf.json?time=1')).text()).toBe('{"net":{}}')
})

test('OpenWrt answers a demo whose host has a numeric address', async () => {
  const load = tab({ backend: 'openwrt', acl: aclOf(STOCK_FEATURES) })
  async function ubus(...params) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'call', params })
    return (await (await load()('/ubus', { method: 'POST', body })).json()).result[1]
  }
  const session = await ubus('0'.repeat(32), 'session', 'login', { username: 'root', password: 'admin' })
  expect((await ubus(session.ubus_rpc_session, 'system', 'info', {})).uptime).toBeGreaterThan(0)
})

test("a feature's API on another host keeps the writes that it accepted, and no others", async () => {
  const url = 'https://api.example.com/notes'
  const simulate = (router) => {
    const notes = []
    return async (request) => {
      if (!router.isLiveToken(bearerToken(request))) return new Response(null, { status: 401 })
      if (request.method === 'POST') notes.push(await request.text())
      return Response.json(notes)
    }
  }
  const load = tab({ backend: 'webapi', apis: [{ paths: [url], simulate }] })
  const headers = { authorization: `Bearer ${await signIn(load())}` }
  await load()(new Request(url, { method: 'POST', headers, body: 'first' }))
  expect((await load()(url, { method: 'POST', body: 'refused' })).status).toBe(401)
  await load()(url, { method: 'POST', headers, body: 'second' })
  expect(await (await load()(url, { headers })).json()).toEqual(['first', 'second'])
})

test.each([
  ['http://192.168.1.1/', true],
  ['https://10.0.0.1/#/home', true],
  ['https://[fd00::1]/', true],
  ['http://router.lan/', true],
  ['https://my.acme/', true],
  ['#/home', false],
  ['tel:+1555', false],
  ['https://example.com/manual', false],
  ['http://example.com/help', false],
])('a link to %s may lead to a router: %s', (href, expected) => {
  const addresses = { factoryAddress: 'My.Acme', support: 'http://example.com/help' }
  expect(mayLeadToRouter(href, 'http://192.0.2.7', addresses)).toBe(expected)
})
