import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { rpcdAcl } from '@router/console-kit/openwrt'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { fakeApk } from '../../test/fake-apk'
import { loadBrand } from '../brand/load-brand'
import { packageBrand } from '../cli/package'
import { describePackage } from './identity'

const scratch = mkdtempSync(join(tmpdir(), 'package-'))
const out = join(scratch, 'out')
const THEME = join(import.meta.dirname, '../../../../themes/basalt')

/** Unpacks with the system's own tar, and gives each file's content by path. */
function unpack(archive: string, into: string) {
  const folder = join(scratch, into)
  mkdirSync(folder)
  execFileSync('tar', ['-xzf', archive, '-C', folder])
  return filesIn(folder)
}

const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .sort()
      .map((path) => [path, readFileSync(join(folder, path))]),
  )

let files: Record<string, Buffer> = {}
const assets = () => Object.keys(files).filter((path) => path.includes('/assets/'))

beforeAll(async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  fakeApk(join(scratch, 'apk'))
  await packageBrand(THEME, { out, release: '2.1' })
  files = unpack(join(out, 'basalt-console_2.1.tar.gz'), 'root')
}, 240_000)

afterAll(() => {
  vi.unstubAllEnvs()
  rmSync(scratch, { recursive: true })
})

test('the .ipk, the .apk, the tarball and the feed hold the same files', () => {
  expect(Object.keys(unpack(join(out, 'basalt-console_2.1_all.ipk'), 'ipk'))).toEqual([
    'control.tar.gz',
    'data.tar.gz',
    'debian-binary',
  ])
  expect(unpack(join(scratch, 'ipk/data.tar.gz'), 'data')).toEqual(files)
  expect(filesIn(join(out, 'feed/basalt-console/files'))).toEqual(files)
  expect(filesIn(join(scratch, 'apk/seen/files'))).toEqual(files)
  expect(existsSync(join(out, 'basalt-console-2.1-r1.apk'))).toBe(true)
  expect(Object.keys(files).filter((path) => !assets().includes(path))).toEqual([
    'etc/uci-defaults/90-basalt-console',
    'lib/upgrade/keep.d/basalt-console',
    'usr/libexec/basalt-console',
    'usr/libexec/basalt-console-summer-time',
    'usr/share/basalt-console.build',
    'usr/share/basalt-console.uhttpd.json',
    'usr/share/rpcd/acl.d/basalt-console.json',
    'www/basalt/index.html',
    'www/basalt/menu_conf.json',
  ])
  expect(`${files['usr/libexec/basalt-console']}`).toContain('/usr/libexec/basalt-console-summer-time disable')
  expect(statSync(join(scratch, 'data/usr/libexec/basalt-console')).mode & 0o111).not.toBe(0)

  const { control, prerm } = unpack(join(scratch, 'ipk/control.tar.gz'), 'control')
  expect(`${control}`).toMatch(/^Package: basalt-console\nVersion: 2\.1\nDepends: uhttpd, .*\nArchitecture: all\n/s)
  expect(`${control}`).not.toContain('Suggests')
  expect(`${prerm}`).toContain('/usr/libexec/basalt-console disable')
  expect(readFileSync(join(out, 'feed/basalt-console/Makefile'), 'utf8')).toContain(
    '>"$$IPKG_INSTROOT/lib/upgrade/keep.d/basalt-console"',
  )
})

test('the ACL is the one that the simulator enforces, and lets a check read the keep file', () => {
  // Only the site survey scans, and it comes with the pack `extras`.
  const iwinfo = rpcdAcl.read.ubus.iwinfo.filter((call) => call !== 'scan')
  const read = {
    ...rpcdAcl.read,
    ubus: { ...rpcdAcl.read.ubus, iwinfo },
    file: { ...rpcdAcl.read.file, '/lib/upgrade/keep.d/basalt-console': ['read'] },
  }
  expect(JSON.parse(`${files['usr/share/rpcd/acl.d/basalt-console.json']}`)).toEqual({
    'basalt-console': { ...rpcdAcl, read, description: 'Basalt web console' },
  })
})

test('the handler labels exactly the files that are compressed, and has the page asked for again', () => {
  const [rules] = JSON.parse(`${files['usr/share/basalt-console.uhttpd.json']}`).request
  const headersFor = (url: string) =>
    rules.flatMap(([, [, , pattern], commands]) =>
      new RegExp(pattern).test(url) ? commands.map((command) => command.at(-1)) : [],
    )
  for (const [path, content] of Object.entries(files).filter(([path]) => path.startsWith('www/')))
    expect(headersFor(path.slice(3)).includes('gzip'), path).toBe(content[0] === 0x1f)
  const policy = "default-src 'self'; frame-ancestors 'none'"
  expect(headersFor('/basalt/?language=de')).toEqual([policy, 'no-cache', 'no-cache'])
  expect(['/basalt/assets/app-00000000.js', '/basalt/%69ndex.html'].flatMap(headersFor)).toEqual([policy, policy])
  expect(['/basalt-2/', '/', '/cgi-bin/luci'].flatMap(headersFor)).toEqual([])
})

test('the image has no webapi back end, and no screen that cannot work', () => {
  const text = assets()
    .map((path) => gunzipSync(files[path]))
    .join()
  expect(text).toContain('validate_firmware_image')
  expect(text).not.toMatch(/access_token|opkg|long_link|OpenVPN|wifison/)
})

test('a file that someone changed or added stops the next run, and nothing else does', {
  timeout: 240_000,
}, async () => {
  const brand = brandFolder({ name: 'Basalt', omit: ['/network', '/wifi', '/advanced', '/system'] })
  const theirs = ['basalt-console_2.1.tar.gz', 'feed/basalt-console/files/etc/banner'].map((path) => join(out, path))
  for (const path of theirs) writeFileSync(path, 'mine')
  await expect(packageBrand(brand, { out, release: '2.1' })).rejects.toThrow(/etc\/banner was.*2\.1\.tar\.gz was/s)
  for (const path of theirs) rmSync(path)
  await packageBrand(brand, { out, release: '2.1' })
  expect(Object.keys(filesIn(join(out, 'feed/basalt-console/files')))).not.toContain(assets()[0])
})

test("a pack's packages are optional, and an .apk that cannot be made again is not left behind", {
  timeout: 240_000,
}, async () => {
  const brand = brandFolder({ name: 'Basalt', packs: ['upnp'], omit: ['/network', '/wifi', '/system'] })
  fakeApk(join(scratch, 'apk'), { version: 'apk-tools 2.14.4' })
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  await packageBrand(brand, { out, release: '2.1' })
  const printed = log.mock.calls.join('\n')
  expect(printed).toContain('Optional packages for upnp: miniupnpd-nftables, luci-app-upnp')
  expect(printed).toContain('Wrote no .apk')
  expect(existsSync(join(out, 'basalt-console-2.1-r1.apk'))).toBe(false)
  unpack(join(out, 'basalt-console_2.1_all.ipk'), 'upnp-ipk')
  const { control } = unpack(join(scratch, 'upnp-ipk/control.tar.gz'), 'upnp-control')
  expect(`${control}`).toContain('luci-base\nSuggests: miniupnpd-nftables, luci-app-upnp\n')
})

test('a feed folder that it did not write is left alone', async () => {
  const theirs = join(scratch, 'theirs')
  mkdirSync(join(theirs, 'feed/basalt-console'), { recursive: true })
  await expect(packageBrand(THEME, { out: theirs, release: '1' })).rejects.toThrow('is no earlier package')
})

test.each([
  [['路由', '1.0'], '"路由" cannot name a package. Give --name'],
  [['Acme', '1.0', '../x'], '"../x" cannot name a package.'],
  [['LuCI', '1.0'], '/luci belongs to OpenWrt.'],
  [['Acme', 'v1-beta'], '"v1-beta" is no package version.'],
])('%j is refused', (args, message) => {
  expect(() => describePackage(...args)).toThrow(message)
})

test('a name is made safe for paths and for make', () => {
  expect(describePackage('Réseau $(Plus)\n#1', '1')).toMatchObject({
    folder: 'reseau-plus-1',
    title: 'Réseau Plus 1 web console',
  })
})

test('wire overrides are refused beside the OpenWrt back end', async () => {
  await expect(loadBrand(brandFolder({ backend: 'openwrt', wire: { url: '/x' } }))).rejects.toThrow(
    'wire: This is for the webapi back end.',
  )
})
