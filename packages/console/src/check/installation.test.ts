import { readFileSync } from 'node:fs'
import { aclOf } from '@router/console-kit/manifests'
import { createOpenwrtSimulator } from '@router/simulator'
import { serveSimulator } from '@router/simulator/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { checkDevice } from '../cli/check'

const KEEP_FILE = '/lib/upgrade/keep.d/acme-console'
const SMALL = { backend: 'openwrt', omit: ['/network', '/wifi', '/system', '/utils'] }
const GPS = { id: 'gps', packages: [{ name: 'gpsd', file: '/usr/sbin/gpsd' }] }

/** Runs the command against a router that has the brand's ACL, and gives what it printed. */
async function check({ brand = {}, files = {}, packages = [], options = {}, granted = true } = {}) {
  const folder = brandFolder({ ...SMALL, ...brand })
  const { features } = (await loadBrand(folder)).selection
  const acl = aclOf([...features, { rpcd: { read: { file: granted ? { [KEEP_FILE]: ['read'] } : {} } } }])
  const simulator = createOpenwrtSimulator({ acl, packages })
  const before = { ...Object.assign(simulator.files, files) }
  const server = await serveSimulator(simulator)
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.stubEnv('ROUTER_PASSWORD', 'admin')
  onTestFinished(async () => {
    log.mockRestore()
    vi.unstubAllEnvs()
    process.exitCode = undefined
    await server.close()
  })
  await checkDevice(server.url, { brand: folder, ...options })
  expect(simulator.files).toEqual(before)
  return log.mock.calls.join('\n')
}

test.each([
  ['survives a firmware upgrade', { files: { [KEEP_FILE]: '/www/acme/\n' } }],
  ['is built into the firmware', { files: { [KEEP_FILE]: '# Built in.\n' } }],
  ['will not survive', {}],
  ['will not survive', { granted: false }],
  ['will not survive', { files: { [KEEP_FILE]: '' } }],
])('the console %s with %j', async (text, router) => {
  expect(await check(router)).toContain(`acme-console ${text}`)
})

test("--name stands for the brand's name, which need not make one", async () => {
  const router = { brand: { name: '路由' }, files: { [KEEP_FILE]: '/www/acme/\n' } }
  expect(await check(router)).toContain('Give --brand or --name')
  expect(await check({ ...router, options: { name: 'acme' } })).toContain('acme-console survives')
})

test('a pack without its packages is given the command, and its tab stays on in the menu file', async () => {
  const menu = `${brandFolder()}/menu.json`
  const printed = await check({ brand: { packs: ['upnp'] }, options: { menu } })
  expect(printed).toMatch(/\/advanced\/upnp +needs package +miniupnpd-nftables, luci-app-upnp\n/)
  expect(printed).toContain('run: opkg update && opkg install miniupnpd-nftables luci-app-upnp')
  expect(process.exitCode).toBe(3)
  expect(JSON.parse(readFileSync(menu, 'utf8')).adv.upnp).toBe(1)
})

test("a brand's own feature names packages too, and a router with apk gets its command", async () => {
  const brand = { packs: ['upnp'], features: [GPS] }
  const printed = await check({ brand, packages: ['upnp'], files: { '/usr/bin/apk': 'ELF' } })
  expect(printed).toMatch(/\/advanced\/upnp +fine/)
  expect(printed).toContain('gps lacks gpsd. On the router, run: apk update && apk add gpsd\nupnp has its packages.')
})

test.each([
  [{ name: 'gpsd; reboot', file: '/usr/sbin/gpsd' }, 'packages.0.name: Write the name of one'],
  [{ name: 'gpsd', file: '/usr/*' }, 'packages.0.file: Write the whole path'],
])('%j is refused in a manifest', async (wanted, message) => {
  await expect(loadBrand(brandFolder({ features: [{ ...GPS, packages: [wanted] }] }))).rejects.toThrow(message)
})
