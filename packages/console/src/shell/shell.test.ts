import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { rpcdAcl, rpcdAclWith } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator, createSimulator, OPENWRT_PACKAGES } from '@router/simulator'
import { Command } from 'commander'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { fakeClock } from '../../../console-kit/test/connect'
import { hurry } from '../../../console-kit/test/hurry'
import { addShellCommands } from '../cli/shell-commands'
import { applySettings } from './apply'
import { diffSettings } from './diff'
import { exportSettings } from './export'
import { getResource } from './get'
import { loadKnown } from './resources'
import { readRoutersFile } from './routers-file'
import { setFields } from './set'
import { simulateRouters } from './simulate'
import { harmless, type Terminal } from './terminal'

const SHOP = 'http://shop.test/'
const DEPOT = 'http://depot.test/'
const LIST = `name,url,backend\nShop,${SHOP},\nDepot,${DEPOT},openwrt\n`

function fileWith(content: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'shell-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'file'), content)
  return join(folder, 'file')
}

const configFile = (resources: object) => fileWith(JSON.stringify({ version: 1, resources }))

/** Two virtual routers, and a `fetch` that reaches only them. */
function network(acl = rpcdAcl): typeof fetch {
  fakeClock()
  const shop = createSimulator()
  // It has a pack's package, and by default does not grant its rights.
  const depot = createOpenwrtSimulator({ acl, unit: 2, packages: OPENWRT_PACKAGES })
  return async (url, init) => {
    if (`${url}`.includes('dead.test')) throw new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } })
    return (`${url}`.startsWith(SHOP) ? shop : depot).fetch(url, init)
  }
}

function shell(acl?: typeof rpcdAcl) {
  const reach = network(acl)
  return async function run<Options>(
    command: (words: string[], options: Options, terminal: Terminal) => Promise<number>,
    words: string[],
    options: Options,
    world?: Partial<Terminal>,
  ) {
    const out: string[] = []
    const notes: string[] = []
    const terminal = { env: { ROUTER_PASSWORD: 'admin' }, fetch: reach, status() {}, ...world }
    const code = await hurry(
      command(words, options, { ...terminal, print: (text) => out.push(text), note: (text) => notes.push(text) }),
    )
    return { code, out: out.join('\n'), notes: notes.join('\n') }
  }
}

beforeAll(async () => void (await loadKnown()))

test('get prints a value bare, and never a secret', async () => {
  const run = shell()
  expect(await run(getResource, [`${SHOP}#/login`, 'wifi2.ssid'], {})).toMatchObject({ code: 0, out: 'Router-0001' })
  const { out } = await run(getResource, ['wifi2'], { routers: fileWith(LIST), json: true })
  expect(
    out
      .split('\n')
      .map((line) => JSON.parse(line).value.ssid)
      .sort(),
  ).toEqual(['OpenWrt-0002', 'Router-0001'])
  expect(out).not.toContain('correct-horse')
  await expect(run(getResource, [SHOP, 'wifi2.password'], {})).rejects.toThrow('never printed')
})

test('get does not print a key that came with a certificate', async () => {
  const run = shell()
  const [cert, key] = ['CERTIFICATE', 'PRIVATE KEY'].map(
    (kind) => `-----BEGIN ${kind}-----\nFAKE\n-----END ${kind}-----\n`,
  )
  await run(applySettings, [SHOP, configFile({ openVpnClient: { cert: cert + key, key } })], { yes: true })
  expect((await run(getResource, [SHOP, 'openVpnClient.cert'], {})).out).toBe('(not shown)')
})

test("a pack's settings are exported, and its lists are changed by their keys", async () => {
  const run = shell(rpcdAclWith([...(await loadKnown()).features]))
  const options = { backend: 'openwrt' as const, yes: true }
  const { out } = await run(setFields, [DEPOT, 'wifiRadios', 'name=radio0', 'channel=6'], options)
  expect(out).toMatch(/^~ wifiRadios radio0 .*Made 1 change/s)
  const { resources } = JSON.parse((await run(exportSettings, [DEPOT], options)).out)
  expect(resources).toHaveProperty('upnpSwitch.enabled')
  expect(resources).not.toHaveProperty('wifiRadios')
})

test('set asks first, and takes a secret from elsewhere than its words', async () => {
  const run = shell()
  const words = [SHOP, 'wifi2', 'channel=6', 'hidden=on', 'bandwidthMhz=40', 'password']
  const env = { ROUTER_PASSWORD: 'admin', ROUTER_NEW_PASSWORD: 'a new secret' }
  const answering = (answer: boolean) => ({ env, ask: { confirm: async () => answer, secret: async () => '' } })
  await expect(run(setFields, words, {}, { env })).rejects.toThrow('Add --yes')
  await expect(run(setFields, words, {}, answering(false))).rejects.toThrow('Nothing was changed')
  const { code, out, notes } = await run(setFields, words, {}, answering(true))
  expect([code, notes]).toEqual([0, 'shop.test [1/1] update wifi2: done'])
  expect(out).toContain('channel: 0 -> 6')
  expect(out).not.toContain('a new secret')
  expect((await run(setFields, words, {}, { env })).out).toBe('In sync.')
  await expect(run(setFields, [SHOP, 'wifi2', 'password=in the open'], {})).rejects.toThrow('history')
  expect((await run(setFields, [SHOP, 'wifi2', 'channel=99'], { yes: true })).code).toBe(3)
})

test('diff gives 2 until apply has run, on both back ends', async () => {
  const run = shell()
  const routers = fileWith(LIST)
  const file = configFile({ ntpConfig: { primaryServer: 'time.example' }, fixedTtl: { enabled: true } })
  expect(await run(diffSettings, [file], { routers })).toMatchObject({
    code: 2,
    notes: '0 in sync, 2 drifted, 0 failed.',
  })
  const { code, out } = await run(applySettings, [file], { routers, yes: true, json: true })
  expect([code, ...out.split('\n').map((line) => JSON.parse(line).ok)]).toEqual([0, true, true])
  expect((await run(diffSettings, [file], { routers })).code).toBe(0)
})

test('a router that fails is named with its cause, and the others go on', async () => {
  const routers = fileWith(`url,backend,password\n${SHOP}\nhttp://dead.test\n${DEPOT},openwrt,not it\n`)
  const { code, out, notes } = await shell()(diffSettings, [configFile({ dmz: { enabled: false } })], { routers })
  expect([code, out]).toEqual([1, 'shop.test: In sync.'])
  expect(notes).toMatch(/dead.test: error: No answer.*ECONNREFUSED/)
  expect(notes).toContain('depot.test: error: The user name or the password was refused.')
  expect(notes).not.toContain('not it')
})

test("export writes secrets only to new files of the owner's, which read back as in sync", async () => {
  const run = shell()
  const routers = fileWith(LIST)
  const out = `${routers}-configs`
  await expect(run(exportSettings, [SHOP], { secrets: true })).rejects.toThrow('never printed')
  expect(await run(exportSettings, [], { routers, out, secrets: true })).toMatchObject({ code: 0, notes: '' })
  expect(readFileSync(join(out, 'Shop.json'), 'utf8')).toContain('correct-horse')
  if (process.platform !== 'win32') expect(statSync(join(out, 'Shop.json')).mode & 0o777).toBe(0o600)
  expect((await run(diffSettings, [DEPOT, join(out, 'Depot.json')], { backend: 'openwrt' as const })).out).toBe(
    'In sync.',
  )
  await expect(run(exportSettings, [], { routers, out })).rejects.toThrow('--force')
})

test('a LAN move is followed to the new URL', async () => {
  const words = ['http://192.168.1.1', 'lanNetwork', 'address=10.0.0.1']
  const { code, out, notes } = await shell()(setFields, words, { backend: 'openwrt' as const, yes: true })
  expect([code, notes]).toEqual([0, '192.168.1.1 [1/1] update lanNetwork: done'])
  expect(out).toContain('The router is now at http://10.0.0.1/')
})

test("a router's text cannot steer the terminal", () => {
  expect(harmless('a\x1b[2J\x9b\nb')).toBe('a\\u001b[2J\\u009b\nb')
})

describe('a list of routers', () => {
  const saved = `Our shops;;\r\n\r\nName;Notes; URL ;Back end\r\nShop;"a;\r\nb";${SHOP}cgi-bin/webapi;\r\n;;;\r\n"Depot";; ${DEPOT} ;OpenWrt\r\n`

  test.each([
    ['with semicolons, a title and empty rows', `\ufeff${saved}`],
    ['with a space after each comma', LIST.replaceAll(',', ', ')],
    ['as Unicode text', Buffer.from(`\ufeff${LIST.replaceAll(',', '\t')}`, 'utf16le')],
  ])('reads like a clean one %s', (_, content) => {
    expect(readRoutersFile(fileWith(content))).toEqual(readRoutersFile(fileWith(LIST)))
  })

  test.each([
    ['name,address\n', 'no column "url"'],
    [`url\n${SHOP}\nshop.test\n`, 'line 3: A router'],
    [`url\n${SHOP}\n${SHOP}\n`, 'line 3: Line 2 has the same url'],
    [`url,password\n${SHOP},one,two\n`, 'line 2: It has more cells'],
    [Buffer.from(`name,url\nCafé,${SHOP}`, 'latin1'), 'line 2: This is not UTF-8'],
  ])('that is wrong names the line: %#', (content, message) => {
    expect(() => readRoutersFile(fileWith(content))).toThrow(message)
  })
})

test('simulate serves routers that differ in name, MAC and traffic', async () => {
  const { csv, close } = await simulateRouters({ count: 4, backend: 'both' })
  onTestFinished(close)
  const options = { routers: fileWith(csv), json: true }
  for (const field of ['wifi2.ssid', 'lanStatus.mac', 'wanStatus.receivedBytes']) {
    const values = new Set()
    const print = (line: string) => values.add(JSON.parse(line).value)
    await getResource([field], options, { env: { ROUTER_PASSWORD: 'admin' }, fetch, print, note() {}, status() {} })
    expect(values.size, field).toBe(4)
  }
})

test("the manual's commands run as they are written", async () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../../docs/shell.md'), 'utf8')
  const blockOf = (language: string) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(manual)[1]
  const folder = dirname(fileWith(''))
  writeFileSync(join(folder, 'routers.csv'), blockOf('csv').replaceAll('.example', '.test'))
  const ask = { confirm: async () => true, secret: async () => 'a new secret' }
  const terminal = { env: { ROUTER_PASSWORD: 'admin' }, fetch: network(), ask, print() {}, note() {}, status() {} }

  const commands = [
    ...manual.matchAll(/^router-console ((?:get|set|export|diff|apply) [^#\n]*)(?:#.*exits with (\d))?/gm),
  ]
  expect(commands.length).toBeGreaterThan(8)
  for (const [, line, expected = 0] of commands) {
    const words = line.trim().replace('.example', '.test').split(' ')
    const program = new Command().exitOverride()
    addShellCommands(program, (run) => async (operands, options) => {
      expect(await run(operands, options, terminal), line).toBe(Number(expected))
    })
    const inFolder = (word: string) => (/^(\w+\.(csv|json)|backups)$/.test(word) ? join(folder, word) : word)
    await hurry(program.parseAsync(words.map(inFolder), { from: 'user' }))
  }
})
