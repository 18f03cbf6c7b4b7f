import { chmodSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { brandFolder } from '../test/brand-folder'
import { checkDevice } from './cli/check'
import { initBrand } from './cli/init'
import { writeTemplate } from './cli/translate'
import { writeFirmware } from './firmware/write-firmware'

beforeEach(() => void vi.spyOn(console, 'log').mockImplementation(() => {}))
afterEach(() => void vi.unstubAllEnvs())

function build(folder: string, hash: string, menu = `{"${hash}":{}}`) {
  const texts = {
    'index.html': `<script src="assets/boot-${hash}.js">`,
    [`assets/boot-${hash}.js`]: hash,
    'menu_conf.json': menu,
  }
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]))
  const gzipped = new Map([...files].map(([path, content]) => [path, gzipSync(content)]))
  writeFirmware({ files, gzipped, modules: new Map(), untranslated: new Map() }, join(folder, 'www'), { gzip: true })
}

test.each([
  'www/menu_conf.json',
  'www/menu_conf.json.gz',
  'www/assets/boot-11111111.js',
  'www.licences.txt',
  'www.sha256',
])('a rebuild stops at a changed %s, and writes nothing', (path) => {
  const folder = brandFolder()
  build(folder, '11111111')
  writeFileSync(join(folder, path), 'mine')
  expect(() => build(folder, '22222222')).toThrow(join(folder, path))
  expect(readFileSync(join(folder, path), 'utf8')).toBe('mine')
  expect(readFileSync(join(folder, 'www/index.html'), 'utf8')).toContain('11111111')
})

test("a first build keeps someone's licence file", () => {
  expect(() => build(brandFolder({}, { 'www.licences.txt': 'mine' }), '11111111')).toThrow('www.licences.txt was')
})

test('a rebuild follows the uhttpd recipe, which moves compressed copies over the assets', () => {
  const folder = brandFolder()
  const asset = join(folder, 'www/assets/boot-11111111.js')
  build(folder, '11111111')
  renameSync(`${asset}.gz`, asset)
  build(folder, '22222222')
  expect(existsSync(asset)).toBe(false)
})

test('without its record, a build is replaced only if the menu file stays the same', () => {
  const folder = brandFolder()
  build(folder, '11111111', '{}')
  rmSync(join(folder, 'www.sha256'))
  expect(() => build(folder, '22222222')).toThrow('name it with --menu')
  build(folder, '22222222', '{}')
})

test('check refuses a file that it cannot create, before it asks for a password', async () => {
  const folder = brandFolder({}, { 'model.json': 'mine' })
  const [taken, fresh] = [join(folder, 'model.json'), join(folder, 'new.json')]
  const check = (options: object) => expect(checkDevice('http://127.0.0.1', options)).rejects
  vi.stubEnv('ROUTER_PASSWORD', '')
  await check({ menu: taken }).toThrow('Give it a new name')
  await check({ shapes: taken }).toThrow('Give it a new name')
  await check({ menu: fresh, shapes: fresh }).toThrow('the same file')
  await check({ menu: join(folder, 'no/new.json') }).toThrow('does not exist')
  await check({ menu: fresh }).toThrow('Set ROUTER_PASSWORD')
})

test('init does not write through a link', () => {
  const folder = brandFolder({}, { 'new/notes.txt': '' })
  symlinkSync(join(folder, 'elsewhere.svg'), join(folder, 'new/logo.svg'))
  expect(() => initBrand(join(folder, 'new'))).toThrow('exists already')
})

test("translate leaves another program's file alone, and keeps a translator's notes", async () => {
  const folder = brandFolder(
    {},
    {
      'it.json': '{"shop":{"cart":"Carrello"}}',
      'es.json': '{\n  // Formal tone\n  "ui": { "save": { "text": "Guardar", "note": "checked" }, "svae": "" }\n}',
    },
  )
  await expect(writeTemplate('it', folder)).rejects.toThrow("has none of the console's texts")
  await writeTemplate('es', folder)
  expect(readFileSync(join(folder, 'es.json'), 'utf8')).toMatch(/Formal tone.*Guardar.*checked.*svae.*"Retry"/s)
})

// Neither root nor Windows heeds a folder's mode.
test.skipIf(!process.getuid?.())('a read-only parent is named, and the earlier build stays', () => {
  const folder = brandFolder()
  build(folder, '11111111')
  chmodSync(folder, 0o555)
  try {
    expect(() => build(folder, '22222222')).toThrow('is read-only, and www.licences.txt')
  } finally {
    chmodSync(folder, 0o755)
  }
  expect(existsSync(join(folder, 'www/assets/boot-11111111.js'))).toBe(true)
})
