import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { fakeApk } from '../../test/fake-apk'
import { apk, whyNoApk } from './apk'
import { DEPENDENCIES, describePackage } from './identity'

const identity = describePackage('Acme', '1.2')
const payload = [
  { path: '/www/acme/index.html', content: Buffer.from('page') },
  { path: identity.setup, content: Buffer.from('script'), executable: true },
]

let folder: string
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'apk-'))
})
afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(folder, { recursive: true })
})

test('mkpkg is given the facts, a script for each moment, and a fixed time', () => {
  const tool = fakeApk(folder)
  expect(whyNoApk()).toBeUndefined()
  expect(`${apk(payload, identity, ['one', 'two'])}`).toBe('ADB 1735689600\n')
  const after = (option: string) => tool.arguments().filter((_, index, all) => all[index - 1] === option)
  expect(after('--info')).toEqual([
    'name:acme-console',
    'version:1.2-r1',
    'description:Acme web console',
    'arch:noarch',
    `depends:${DEPENDENCIES.join(' ')}`,
    'recommends:one two',
  ])
  const scripts = after('--script').map((script) => script.split(':'))
  expect(
    Object.fromEntries(scripts.map(([type, file]) => [type, readFileSync(join(tool.seen, file), 'utf8')])),
  ).toEqual({
    'post-install': expect.stringContaining('acme-console enable'),
    'post-upgrade': expect.stringContaining('acme-console enable'),
    'pre-deinstall': expect.stringContaining('acme-console disable'),
    'post-deinstall': expect.stringContaining('rmdir /www/acme'),
  })
  expect(existsSync(after('--root')[0])).toBe(false)
})

test("the files are root's, and readable, whoever makes them and with whatever umask", () => {
  const { seen } = fakeApk(folder)
  const umask = process.umask(0o077)
  onTestFinished(() => void process.umask(umask))
  apk(payload, identity, [])
  const modeOf = (path: string) => (statSync(join(seen, 'files', path)).mode & 0o777).toString(8)
  expect(['/', '/www/acme', '/www/acme/index.html', identity.setup].map(modeOf)).toEqual(['755', '755', '644', '755'])
  expect(readFileSync(join(seen, 'etc/passwd'), 'utf8')).toContain(`root:x:${statSync(folder).uid}:`)
})

test.each([
  [{ owner: 'alice' }, 'gave the files to "alice"'],
  [{ failure: 'ERROR: no such applet' }, '"apk mkpkg" failed, so nothing was written: ERROR: no such applet'],
])('an apk with %j makes no package', (options, message) => {
  fakeApk(folder, options)
  expect(() => apk(payload, identity, [])).toThrow(message)
})

test.each([
  ['apk-tools 2.14.4', /is version 2\.14\.4, which cannot.*SDK/],
  ['Android tools 3', /is not apk-tools.*SDK/],
])('%s is told from apk-tools 3', (version, message) => {
  fakeApk(folder, { version })
  expect(whyNoApk()).toMatch(message)
})

test('without any apk, it says where to get one', () => {
  vi.stubEnv('PATH', folder)
  expect(whyNoApk()).toMatch(/no apk on the PATH.*SDK/)
})
