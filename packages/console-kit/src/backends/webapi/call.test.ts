import { inspect } from 'node:util'
import { describe, expect, test } from 'vitest'
import { connect, fakeClock, settle } from '../../../test/connect'
import { failure, intercepted } from '../../../test/intercept'
import {
  aclRules,
  aclSwitch,
  changePassword,
  createBackup,
  createDevice,
  domainFilter,
  localUpgrade,
  wifi2,
} from '../../device'
import { type HttpRequest, type WebapiOptions, webapi } from '../../webapi'

const NOW = '1772366400000'
const change = { oldPassword: 'a b+c', newPassword: '50%&="ü', repeatedPassword: '50%&="ü' }

/** A device whose router always gives one reply. */
function scripted(reply: object, options?: Partial<WebapiOptions>) {
  fakeClock()
  const requests: HttpRequest[] = []
  const backend = webapi({
    url: '/sites/shop/cgi-bin/',
    async transport(request) {
      requests.push(request)
      return { status: 200, body: new TextEncoder().encode(JSON.stringify(reply)) }
    },
    ...options,
  })
  return { requests, device: createDevice({ backend, session: { token: 'T/1', role: 'owner' } }) }
}

describe('requests', () => {
  test('signing in and out', async () => {
    const { device, requests } = scripted({ data: { access_token: 'T2' }, role: null })
    await device.signIn({ username: 'admin', password: 'a b+c&d' })
    await device.run(changePassword, change)
    await device.signOut()
    expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
      `GET /sites/shop/cgi-bin/webapi?op=login&username=admin&password=a%20b%2Bc%26d&access_token=&t=${NOW}`,
      `POST /sites/shop/cgi-bin/webapi?op=change_password&access_token=T2&t=${NOW}`,
      `GET /sites/shop/cgi-bin/webapi?op=login&username=admin&password=50%25%26%3D%22%C3%BC&access_token=&t=${NOW}`,
      `GET /sites/shop/cgi-bin/webapi/login?op=logout&access_token=T2&t=${NOW}`,
      `GET /sites/shop/cgi-bin/webapi?op=long_link&access_token=T2&t=${NOW}`,
    ])
    expect(requests[1]?.body).toContain('"role":"admin"')
  })

  test.each([
    [
      'json',
      'application/json',
      '{"role":"owner","oldpassword":"a b+c","newpassword":"50%&=\\"ü","access_token":"T/1"}',
    ],
    [
      'form',
      'application/x-www-form-urlencoded',
      'role=owner&oldpassword=a%20b%2Bc&newpassword=50%25%26%3D%22%C3%BC&access_token=T%2F1',
    ],
  ] as const)('a %s body carries the token too', async (encoding, type, body) => {
    const { device, requests } = scripted(
      { access_token: 'T/1' },
      { encoding, script: 'api', headers: { 'X-Site': 'shop' } },
    )
    await device.run(changePassword, change)
    expect(requests.slice(0, 1)).toMatchObject([
      {
        once: true,
        url: `/sites/shop/cgi-bin/api?op=change_password&access_token=T%2F1&t=${NOW}`,
        headers: { 'Content-Type': type, 'X-Site': 'shop' },
        body,
        timeoutMs: 15_000,
      },
    ])
  })

  test('a form body fills and empties a list', async () => {
    const { device } = await intercepted({ wire: { encoding: 'form' } })
    for (const domains of [['a.example', 'b.example'], ['a.example'], []]) {
      expect(await settle(device.update(domainFilter, { domains }))).toHaveProperty('domains', domains)
    }
  })

  test('a save sends back unknown fields, but not the envelope or lists of choices', async () => {
    const lists = { band_list: ['1', '3'], select_band_list: ['3'] }
    const { device, requests } = scripted({ code: '1', reason: 'ok', acl_enabled: 'enable', data: lists })
    await failure(device.update(aclSwitch, { enabled: false }))
    expect(requests[1]?.body).toBe('{"acl_enabled":"disable","select_band_list":["3"],"access_token":"T/1"}')
  })

  test('webapi says what it needs', () => expect(() => webapi({} as WebapiOptions)).toThrow('url: "/cgi-bin"'))
})

describe('replies', () => {
  test('are judged by their code, whatever the HTTP status', async () => {
    const { device, line } = await intercepted()
    line.intercept = () => Response.json({ code: '1', acl_enabled: '1' }, { status: 500 })
    expect(await device.read(aclSwitch)).toEqual({ enabled: true })
    line.intercept = () => Response.json({ code: -42, acl_enabled: '1' })
    expect((await failure(device.read(aclSwitch))).message).toBe('rejected, get_acl_status, code -42')
  })

  test('may be 16 MiB, and a backup 32 MiB; beyond that, the limit is named', async () => {
    const { device, line } = await intercepted()
    const sized = (mib: number, more: number) => () => new Response(new Uint8Array(mib * 2 ** 20 + more).fill(31))
    line.intercept = sized(16, 1)
    expect(await failure(device.read(aclSwitch))).toMatchObject({ kind: 'malformed', code: '> 16 MiB' })
    line.intercept = sized(32, 0)
    expect(await device.run(createBackup, undefined)).toHaveProperty('size', 33_554_432)
    line.intercept = sized(32, 1)
    expect(await failure(device.run(createBackup, undefined))).toMatchObject({ kind: 'malformed', code: '> 32 MiB' })
  })

  test.each(['\ufeff<html>', '\r\n<!doctype html>', '{"code":"-', ' '])('%j is no backup', async (body) => {
    const { device, line } = await intercepted()
    line.intercept = () => new Response(body)
    expect((await failure(device.run(createBackup, undefined))).kind).toBe('malformed')
  })

  test.each([
    ['on', 'off'],
    ['yes', 'no'],
    ['enabled', 'disabled'],
  ])('a switch that is %j is on, and is turned %j', async (on, off) => {
    const { device, requests } = scripted({ acl_enabled: on })
    expect(await device.read(aclSwitch)).toEqual({ enabled: true })
    await failure(device.update(aclSwitch, { enabled: false }))
    expect(requests.find(({ body }) => body)?.body).toContain(`"acl_enabled":"${off}"`)
  })

  test('a sign-in without a token is malformed', async () =>
    expect((await failure(scripted({ code: '1' }).device.signIn({ username: 'a', password: 'b' }))).kind).toBe(
      'malformed',
    ))

  test('a refused password change blames the old password', async () => {
    const { device } = await connect()
    expect((await failure(device.run(changePassword, change))).problems).toEqual({
      oldPassword: { code: 'wrongOldPassword' },
    })
  })

  test('a list that cannot be read does not pass for an empty one', async () =>
    expect((await failure(scripted({ data: { count: '3' } }).device.read(aclRules))).kind).toBe('unsupported'))

  test('settings are usable when their lists of choices are not', async () => {
    const { device } = await connect({ faults: { html: true, only: ['search_ctcode_and_channals'] } })
    expect(await device.read(wifi2)).toHaveProperty('ssid', 'Router-0001')
  })

  test.each([
    ['an error', (url: string) => Promise.reject(new Error(`Cannot reach ${url}`))],
    ['a page', async (url: string) => new Response(`<p>${url}</p>`, { status: 404 })],
    ['a reason', async (url: string) => Response.json({ code: '-2', reason: url })],
  ])('%s that quotes the URL leaks nothing', async (_, reply) => {
    fakeClock()
    const backend = webapi({ url: '/cgi-bin', fetch: (url) => reply(`${url}`) })
    const device = createDevice({ backend, session: { token: 'the-token' } })
    const errors = [
      await failure(device.signIn({ username: 'admin', password: 'the-password' })),
      await failure(device.read(aclSwitch)),
    ]
    expect(inspect(errors, { depth: null, showHidden: true })).not.toMatch(/the-token|the-password|cgi-bin/)
  })
})

describe('overrides', () => {
  test('translate names, methods, fields, values and the place of the data', async () => {
    const dialect = { fields: { acl_enabled: 'state' }, values: { acl_enabled: { 0: 'off', 1: 'on' } } }
    const { device, requests } = scripted(
      { result: { acl: { state: 'on' } } },
      {
        operations: {
          get_acl_status: { ...dialect, name: 'acl_get', data: 'result.acl' },
          set_acl_status: { ...dialect, name: 'acl_set', method: 'GET' },
        },
      },
    )
    expect(await device.read(aclSwitch)).toEqual({ enabled: true })
    await failure(device.update(aclSwitch, { enabled: false }))
    expect(requests.slice(1, 3).map(({ method, url }) => `${method} ${url.split('?')[1]}`)).toEqual([
      `GET op=acl_get&access_token=T%2F1&t=${NOW}`,
      `GET op=acl_set&state=off&access_token=T%2F1&t=${NOW}`,
    ])
  })

  test('can sign in by POST, which keeps the password out of the URL', async () => {
    const { simulator } = await intercepted({ wire: { operations: { login: { method: 'POST' } } } })
    expect(simulator.requests).toEqual([
      { method: 'POST', operation: 'login', query: {}, body: { username: 'admin', password: 'admin' }, token: '' },
    ])
  })

  test("can rename an upload's field", async () => {
    const operations = { sysupgrade_upload_file: { fields: { file: 'firmware' } } }
    const { device, requests } = scripted({ sysversion: '1' }, { operations })
    const file = new File(['image'], 'fw.bin')
    await device.run(localUpgrade, { file, keepSettings: true })
    expect(Array.from(requests[1]?.body as FormData)).toEqual([
      ['access_token', 'T/1'],
      ['firmware', file],
    ])
  })
})
