import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import type { GzippedFirmware } from '../firmware/gzip-files'
import { describePackage } from './identity'
import { type Hook, packageScripts } from './package-scripts'
import { payloadOf } from './payload'

// The scripts run in a real shell, with their paths moved into a scratch folder and stand-ins for uci and uhttpd.

type Tree = Record<string, string>

const identity = describePackage('Acme', '1')
const { setup, keepFile, handler } = identity
const BOOT = '/etc/uci-defaults/90-acme-console'

let scratch: string
let root: string

const STAND_INS = {
  uhttpd: '[ "$1" = running ] || echo "uhttpd $1" >>"$SCRATCH/log"',
  uci: `case "$*" in
*get*) cat "$SCRATCH/list" ;;
*add_list*) echo "\${2#*=}" >>"$SCRATCH/list" ;;
*del_list*) : >"$SCRATCH/list" ;;
*) echo "uci $1" >>"$SCRATCH/log" ;;
esac`,
}

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'setup-'))
  root = join(scratch, 'root')
  writeFileSync(join(scratch, 'list'), '')
  for (const [name, code] of Object.entries(STAND_INS))
    writeFileSync(join(scratch, name), `#!/bin/sh\n${code}\n`, { mode: 0o755 })
})
afterEach(() => rmSync(scratch, { recursive: true }))

const moved = (script: string) =>
  script
    .replaceAll('/etc/init.d/', '')
    .replace(/(?<=[\s'"]|^|\/rom)\/(?=www|usr|etc|lib)/g, `${root}/`)
    .replace(/(?<=[\s"])\/rom/g, `${scratch}/rom`)

function release(hash: string, features = []): Tree {
  const files = new Map(['index.html', `assets/app-${hash}.js`].map((path) => [path, Buffer.from(hash)]))
  const firmware = { files, gzipped: new Map(), features } as unknown as GzippedFirmware
  return Object.fromEntries(
    payloadOf(firmware, identity, { languages: ['en'] } as never).map(({ path, content }) => [
      path,
      [setup, BOOT].includes(path) ? moved(`${content}`) : `${content}`,
    ]),
  )
}

function unpack(tree: Tree) {
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(root + path), { recursive: true })
    writeFileSync(root + path, content, { mode: 0o755 })
  }
}

const onRouter = (): Tree =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [`/${path}`, readFileSync(join(root, path), 'utf8')]),
  )

function sh(code: string, env = {}) {
  writeFileSync(join(scratch, 'log'), '')
  const { status, stderr } = spawnSync('sh', ['-c', code], {
    env: { PATH: `${scratch}:${process.env.PATH}`, SCRATCH: scratch, ...env },
    encoding: 'utf8',
  })
  return { status, stderr, log: readFileSync(join(scratch, 'log'), 'utf8').split('\n').filter(Boolean) }
}

const hook = (name: Hook, env?: object) => sh(moved(packageScripts(identity)[name]), env)
const start = () => sh(`. ${root}${BOOT}`)
const listed = () => readFileSync(join(scratch, 'list'), 'utf8')

function install(tree: Tree) {
  unpack(tree)
  expect(hook('postinst')).toMatchObject({ status: 0, stderr: '' })
}

/** What sysupgrade puts into a backup, and carries over an upgrade. */
function kept(): Tree {
  const files = onRouter()
  const roots = files[keepFile]?.match(/^\/.*/gm) ?? []
  return Object.fromEntries(Object.entries(files).filter(([path]) => roots.some((one) => path.startsWith(one))))
}

/** Upgrades to a firmware with this console built in, or with none, and keeps the settings. */
function flash(builtIn?: Tree): Tree {
  const carried = kept()
  rmSync(root, { recursive: true })
  mkdirSync(root)
  if (builtIn) {
    unpack(builtIn)
    hook('postinst', { IPKG_INSTROOT: root })
    cpSync(root, join(scratch, 'rom', root), { recursive: true })
  }
  const image = onRouter()
  unpack(carried)
  expect(start().stderr).toBe('')
  return image
}

const withoutBuildFile = ({ [identity.buildFile]: _, ...rest }: Tree) => rest

test("it adds and removes its own entry in uhttpd's list, and uninstalls every file", () => {
  unpack(release('a'))
  expect(sh(`${root}${setup} enable`).log).toEqual(['uci commit', 'uhttpd restart'])
  expect(listed()).toBe(`${root}${handler}\n`)
  sh(`${root}${setup} disable`)
  expect(listed()).toBe('')
  expect(sh(`${root}${setup} purge`)).toMatchObject({ status: 1, stderr: expect.stringContaining('usage') })
  expect(onRouter()).toEqual(release('a'))
  sh(`${root}${setup} uninstall`)
  expect(onRouter()).toEqual({})
})

test('every start runs it, and writes settings only if a restore has taken its entry out', () => {
  install(release('a'))
  expect(start()).toMatchObject({ status: 1, log: expect.not.arrayContaining(['uci commit']) })
  writeFileSync(join(scratch, 'list'), '')
  start()
  expect(listed()).toContain(handler)
})

test('it survives two upgrades, and can then be replaced without leaving old assets', () => {
  install(release('a'))
  flash()
  flash()
  expect(onRouter()).toEqual(withoutBuildFile(release('a')))
  install(release('b'))
  expect(onRouter()).toEqual(release('b'))
})

test('after an upgrade, its own script still removes it', () => {
  install(release('a'))
  flash()
  expect(sh(`${root}${setup} uninstall`)).toMatchObject({ status: 0, stderr: '' })
  expect(onRouter()).toEqual({})
})

test("an old backup brings back its whole console, whose assets go with the newer package's removal", () => {
  install(release('a'))
  const backup = kept()
  install(release('b'))
  unpack(backup)
  start()
  expect(withoutBuildFile(onRouter())).toEqual(backup)

  hook('prerm')
  for (const path of Object.keys(release('b'))) rmSync(root + path, { force: true })
  expect(hook('postrm').status).toBe(0)
  expect(readdirSync(join(root, 'www'))).toEqual([])
})

test("a firmware's own console is not kept, and wins over one that was kept or restored", () => {
  install(release('a'))
  const backup = kept()
  const image = flash(release('b'))
  expect(onRouter()).toEqual(image)
  expect(kept()).toEqual({})
  unpack(backup)
  start()
  expect(onRouter()).toEqual(image)
})

test("a package that is installed over the firmware's console stays, until the next firmware brings one", () => {
  unpack(release('a'))
  flash(release('a'))
  install(release('b'))
  start()
  expect(onRouter()).toEqual(release('b'))
  const image = flash(release('c'))
  expect(onRouter()).toEqual(image)
})

test("a feature's service is told of installing, starting and removing, and is kept over an upgrade", () => {
  writeFileSync(join(scratch, 'gps.sh'), '\uFEFF#!/bin/sh\r\necho "gps $1" >>"$SCRATCH/log"\r\n')
  const routerFiles = [{ path: '/usr/libexec/gps', source: './gps.sh', isService: true }]
  unpack(release('a', [{ id: 'gps', folder: scratch, routerFiles }]))
  expect(hook('postinst').log).toContain('gps enable')
  flash()
  expect(start().log).toContain('gps enable')
  expect(sh(`${root}${setup} uninstall`).log).toContain('gps disable')
  expect(onRouter()).toEqual({})
  const missing = [{ id: 'gps', folder: root, routerFiles }]
  expect(() => release('a', missing)).toThrow(/"gps" names the router file .*gps\.sh, which is missing/)
})
