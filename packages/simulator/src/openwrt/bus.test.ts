import { beforeEach, describe, expect, test } from 'vitest'
import { createOpenwrtSimulator } from '../index'

// Every expected reply here is what real rpcd, uhttpd and cgi-io gave.

const CONFIGS = ['network', 'firewall', 'system', 'dhcp', 'ddns']
const acl = {
  read: {
    ubus: { session: ['destroy'], uci: ['get', 'changes', 'nosuch'], file: ['read'] },
    uci: CONFIGS,
    file: { '/etc/probe*': ['read'] },
  },
  write: {
    ubus: { uci: ['set', 'add', 'delete', 'order', 'revert', 'apply', 'confirm', 'rollback'], file: ['exec'] },
    uci: CONFIGS,
    'cgi-io': ['upload'],
    file: { '/tmp/firmware.bin': ['write'], '/bin/ping -4 *': ['exec'] },
  },
}
const NOBODY = '0'.repeat(32)
const ROOT = { username: 'root', password: 'admin' }
const DENIED = { code: -32002, message: 'Access denied' }

let now = 0
let router = createOpenwrtSimulator({ acl })
let [a, b] = ['', '']

const post = async (body: string | FormData, path = '/ubus') =>
  (await router.fetch(path, { method: 'POST', body })).json()
const envelope = (token: string, operation: string, args = {}) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'call',
  params: [token, ...operation.split('.'), args],
})
async function call(token: string, operation: string, args?: object) {
  const { result, error } = await post(JSON.stringify(envelope(token, operation, args)))
  return result ?? error
}
const logIn = async (extra?: object) => (await call(NOBODY, 'session.login', { ...ROOT, ...extra }))[1].ubus_rpc_session
const rename = (token: string, hostname: string) =>
  call(token, 'uci.set', { config: 'system', section: '@system[0]', values: { hostname } })
const hostnameFor = async (token: string) =>
  (await call(token, 'uci.get', { config: 'system', section: '@system[0]', option: 'hostname' }))[1].value
const hostnameOnDisk = () => /hostname '(\w+)'/.exec(`${router.files['/etc/config/system']}`)?.[1]

beforeEach(async () => {
  router = createOpenwrtSimulator({ acl, clock: { now: () => now } })
  Object.assign(router.files, {
    '/etc/config/network':
      '# by hand\nconfig interface wan\n\toption device eth1\n\toption proto "dhcp"\n\tlist dns \'198.51.100.53\'\n',
    '/etc/config/firewall':
      'config defaults\n option input REJECT\nconfig rule\n option name A\nconfig rule\n option name B\n',
    '/etc/probe0': '',
    '/etc/probe2': 'a'.repeat(262_144),
  })
  a = await logIn()
  b = await logIn()
})

test.each([
  ['session.login', { username: 'root', password: 'wrong' }, [6]],
  ['session.login', { username: 'nobody', password: 'x' }, [6]],
  ['session.login', { username: 'root' }, [2]],
  ['session.access', { scope: 'uci', object: 'network', function: 'write' }, [0, { access: true }]],
  [
    'uci.get',
    { config: 'network', section: 'wan' },
    [
      0,
      {
        values: {
          '.anonymous': false,
          '.type': 'interface',
          '.name': 'wan',
          device: 'eth1',
          proto: 'dhcp',
          dns: ['198.51.100.53'],
        },
      },
    ],
  ],
  [
    'uci.get',
    { config: 'firewall', type: 'defaults' },
    [
      0,
      {
        values: {
          cfg01e63d: { '.anonymous': true, '.type': 'defaults', '.name': 'cfg01e63d', '.index': 0, input: 'REJECT' },
        },
      },
    ],
  ],
  ['uci.get', { config: 'firewall', type: 'none' }, [0, { values: {} }]],
  ['uci.get', { config: 'network', section: 'nope' }, [0]],
  ['uci.get', { config: 'network', section: 'wan', option: 'nope' }, [0]],
  ['uci.get', { config: 'ddns' }, [4]],
  ['uci.get', { config: 'wireless' }, [6]],
  ['uci.get', { config: 5 }, [2]],
  ['uci.get', { config: 'network', ubus_rpc_session: 'x' }, { code: -32602, message: 'Invalid parameters' }],
  ['uci.add', { config: 'ddns', type: 'service' }, [4]],
  ['uci.add', { config: 'firewall', type: 'rule', name: 'bad-name' }, [2]],
  ...[{ x: 1.5 }, { x: null }, { dns: [] }, { 'a-b': '1' }, { ok: '1', x: null }].map((values) => [
    'uci.set',
    { config: 'network', section: 'wan', values },
    [2],
  ]),
  ['uci.set', { config: 'network', section: 'wan', values: {} }, [4]],
  ['uci.set', { config: 'network', section: 'wan', values: { absent: '', proto: 'dhcp' } }, [0]],
  ['uci.set', { config: 'network', section: 'nope', values: { a: '1' } }, [4]],
  ['uci.delete', { config: 'network', section: 'wan', options: ['y', 'z'] }, [4]],
  ['uci.delete', { config: 'network', section: 'nope' }, [4]],
  ['uci.order', { config: 'firewall', sections: ['nope'] }, [4]],
  ['uci.apply', { rollback: true }, [5]],
  ['uci.confirm', {}, [5]],
  ['uci.rollback', {}, [5]],
  ['uci.nosuch', {}, [3]],
  ['uci.state', { config: 'network' }, DENIED],
  ['nope.x', {}, { code: -32000, message: 'Object not found' }],
  ['file.read', { path: '/etc/probe0' }, [5]],
  ['file.read', { path: '/etc/probe2' }, [8]],
  ['file.read', { path: '/etc/probe9' }, [4]],
  ['file.read', { path: '/etc/config/network' }, [6]],
  ['file.exec', { command: '/bin/ping', params: ['-6', 'example.com'] }, [6]],
  ['file.exec', { command: '/bin/ping', params: ['-4', 'example.com'], env: { A: '1' } }, [6]],
  ['file.exec', { command: '/bin/none' }, [4]],
])('%s %j gives %j, and stages nothing', async (operation, args, expected) => {
  expect(await call(a, operation, args)).toEqual(expected)
  expect(await call(a, 'uci.changes')).toEqual([0, { changes: {} }])
})

test('values become text, and are staged for one sign-in alone', async () => {
  const wan = { config: 'network', section: 'wan' }
  await call(a, 'uci.set', { ...wan, values: { n: 5, neg: -1, t: true, dns: ['a', 'b'], u: "Café 中 'q\nz" } })
  await call(a, 'uci.set', { ...wan, values: { n: '' } })
  expect((await call(a, 'uci.changes', { config: 'network' }))[1].changes).toEqual([
    ['set', 'wan', 'n', '5'],
    ['set', 'wan', 'neg', '4294967295'],
    ['set', 'wan', 't', '1'],
    ['remove', 'wan', 'dns'],
    ['list-add', 'wan', 'dns', 'a'],
    ['list-add', 'wan', 'dns', 'b'],
    ['set', 'wan', 'u', "Café 中 'q\nz"],
    ['remove', 'wan', 'n'],
  ])
  expect(await call(b, 'uci.get', { ...wan, option: 'u' })).toEqual([0])
  await call(a, 'uci.apply')
  expect(await call(b, 'uci.get', { ...wan, option: 'u' })).toEqual([0, { value: "Café 中 'q\nz" }])
})

test('anonymous ids follow the position, so an apply hands them to other sections', async () => {
  const config = 'firewall'
  const ids = async () =>
    Object.values((await call(a, 'uci.get', { config }))[1].values).map(
      (section) => `${section['.name']} ${section.name}`,
    )
  expect(await call(a, 'uci.add', { config, type: 'rule', values: { name: 'C' } })).toEqual([
    0,
    { section: 'cfg0492bd' },
  ])
  await call(a, 'uci.add', { config, type: 'rule', name: 'named', values: { name: 'D' } })
  await call(a, 'uci.add', { config, type: 'rule', name: 'named', values: { x: '1' } })
  await call(a, 'uci.order', { config, sections: ['named', 'cfg0492bd'] })
  await call(a, 'uci.delete', { config, section: 'cfg0292bd' })
  expect(await ids()).toEqual(['named D', 'cfg0492bd C', 'cfg01e63d undefined', 'cfg0392bd B'])
  await call(a, 'uci.apply')
  expect(await ids()).toEqual(['named D', 'cfg0292bd C', 'cfg03e63d undefined', 'cfg0492bd B'])
})

describe('a pending apply', () => {
  beforeEach(async () => {
    await rename(a, 'pending')
    expect(await call(a, 'uci.apply', { rollback: true, timeout: 3 })).toEqual([0])
    expect(hostnameOnDisk()).toBe('pending')
  })

  test('is confirmed by its own sign-in, which a new login gets too', async () => {
    expect(await call(b, 'uci.confirm')).toEqual([6])
    expect(await logIn()).toBe(a)
    expect(await call(a, 'uci.confirm')).toEqual([0])
    now += 4000
    expect(hostnameOnDisk()).toBe('pending')
  })

  test('is undone in time, and its edits are staged again', async () => {
    now += 3000
    expect(await call(a, 'uci.confirm')).toEqual([5])
    expect([hostnameOnDisk(), await hostnameFor(a), await hostnameFor(b)]).toEqual(['OpenWrt', 'pending', 'OpenWrt'])
    expect(await call(a, 'uci.changes')).toEqual([
      0,
      { changes: { system: [['set', 'cfg01e48a', 'hostname', 'pending']] } },
    ])
  })

  test('is undone though its sign-in has ended', async () => {
    await call(a, 'session.destroy')
    now += 3000
    expect(hostnameOnDisk()).toBe('OpenWrt')
    expect(await call(a, 'uci.get', { config: 'system' })).toEqual(DENIED)
  })

  test('lets others stage, but not apply or revert', async () => {
    expect(await rename(b, 'other')).toEqual([0])
    expect(await call(b, 'uci.apply', { rollback: true })).toEqual([6])
    expect(await call(b, 'uci.revert', { config: 'system' })).toEqual([6])
    expect(await call(a, 'uci.revert', { config: 'system' })).toEqual([6])
    expect(await call(a, 'uci.rollback')).toEqual([0])
    expect(hostnameOnDisk()).toBe('OpenWrt')
  })

  test('loses its snapshot to a plain apply, which applies nothing', async () => {
    await rename(b, 'other')
    expect(await call(b, 'uci.apply')).toEqual([0])
    now += 3000
    expect(hostnameOnDisk()).toBe('pending')
  })
})

test('a sign-in ends after its idle time, and cannot even log in again', async () => {
  const token = await logIn({ timeout: 3 })
  for (const pause of [2000, 2000]) {
    now += pause
    expect(await hostnameFor(token)).toBe('OpenWrt')
  }
  now += 3000
  expect(await call(token, 'session.access')).toEqual(DENIED)
  expect(await call(token, 'session.login', ROOT)).toEqual(DENIED)
  expect(await call(NOBODY, 'uci.get', { config: 'network' })).toEqual(DENIED)
})

test('a batch goes on after a failure', async () => {
  const replies = await post(JSON.stringify([envelope(a, 'nope.x'), envelope(a, 'uci.changes')]))
  expect(replies.map(({ result, error }) => error?.code ?? result[0])).toEqual([-32000, 0])
  expect(await post('[]')).toEqual([])
})

test.each([
  ['{nope', -32700],
  ['{"id":1,"method":"call"}', -32700],
  [`{"jsonrpc":"2.0","id":1,"method":"call","params":["${NOBODY}","uci","changes"]}`, -32700],
  ['{"jsonrpc":"2.0","id":"s","method":"x"}', -32601],
  ['{"jsonrpc":"2.0","method":"x"}'.padEnd(65_536), -32601],
  ['{"jsonrpc":"2.0","method":"x"}'.padEnd(65_537), -32700],
])('a bad envelope is refused: %#', async (body, code) => {
  expect((await post(body)).error.code).toBe(code)
})

test.each([
  [['sessionid', 'filename', 'filedata'], '/tmp/firmware.bin', { size: 5 }],
  [['sessionid', 'filename', 'filedata'], '/etc/passwd', { message: 'Access to path denied by ACL' }],
  [['filedata', 'sessionid', 'filename'], '/tmp/firmware.bin', { message: 'File data without session' }],
])('cgi-upload with %j to %s', async (order, filename, expected) => {
  const fields = { sessionid: a, filename, filedata: new Blob(['image']) }
  const body = new FormData()
  for (const name of order) body.append(name, fields[name])
  expect(await post(body, '/cgi-bin/cgi-upload')).toMatchObject(expected)
})

test('cgi-backup refuses with HTTP 403', async () => {
  expect((await router.fetch('/cgi-bin/cgi-backup', { method: 'POST', body: `sessionid=${a}` })).status).toBe(403)
})
