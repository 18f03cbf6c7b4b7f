import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { beforeEach, expect, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { compileFirmware } from '../firmware/compile-firmware'
import { buildBrand } from './build'

const onlyAcl = { languages: ['de'], omit: ['/network', '/wifi', '/service', '/system', '/utils'] }
const SLOW = 120_000

beforeEach(() => void vi.spyOn(console, 'log').mockImplementation(() => {}))

test('omitted screens and languages leave the image, and a rebuild removes only its own files', {
  timeout: SLOW,
}, async () => {
  const folder = brandFolder(onlyAcl, { 'model.json': '\ufeff{ "adv": { "adv_acl": 1, }, }' })
  const out = join(folder, 'www')
  await buildBrand(folder, { out, gzip: true, menu: join(folder, 'model.json') })
  const assets = () => readdirSync(join(out, 'assets'))
  const image = assets()
    .flatMap((name) => (name.endsWith('.gz') ? [] : readFileSync(join(out, 'assets', name), 'utf8')))
    .join()

  expect(['set_acl_rule', 'Zugriffsregeln'].filter((text) => !image.includes(text))).toEqual([])
  expect(
    ['setWiFi', 'set_openvpn', 'SSID verbergen', 'Access control rules'].filter((text) => image.includes(text)),
  ).toEqual([])
  expect(readFileSync(join(out, 'menu_conf.json'), 'utf8')).toBe('{"adv":{"adv_acl":1}}')
  expect(gunzipSync(readFileSync(join(out, 'index.html.gz')))).toEqual(readFileSync(join(out, 'index.html')))

  const before = assets()
  writeFileSync(join(out, 'assets/notes.txt'), 'mine')
  await buildBrand(brandFolder({ ...onlyAcl, name: 'Other' }), { out })
  expect(assets().filter((name) => before.includes(name))).toEqual([])
  expect(readFileSync(join(out, 'assets/notes.txt'), 'utf8')).toBe('mine')
})

test('a folder that no build wrote is refused untouched', async () => {
  const folder = brandFolder({}, { 'www/index.html': 'mine' })
  await expect(buildBrand(folder, { out: join(folder, 'www') })).rejects.toThrow(
    'is not empty, and holds no earlier build',
  )
  expect(readFileSync(join(folder, 'www/index.html'), 'utf8')).toBe('mine')
})

test('over budget, it fails and writes nothing', { timeout: SLOW }, async () => {
  const folder = brandFolder({ ...onlyAcl, budgetBytes: 30_000 })
  await expect(buildBrand(folder, { out: join(folder, 'www') })).rejects.toThrow(/is \d+ bytes over its budget/)
  expect(existsSync(join(folder, 'www'))).toBe(false)
})

test('only an image with a plural carries the code for one', { timeout: SLOW }, async () => {
  async function scriptsOf(page: string) {
    const brand = await loadBrand(brandFolder({ ...onlyAcl, strings: { de: { table: { page } } } }))
    return [...(await compileFirmware(brand)).files.values()].join()
  }
  expect(await scriptsOf('{page} von {pages} {{Seite|Seiten}}')).toContain('PluralRules')
  expect(await scriptsOf('{page} von {pages}')).not.toMatch(/PluralRules|HAS_PLURALS/)
})

test('a # in the path of a brand is named', async () => {
  const folder = brandFolder({}, { 'model#2/brand.ts': 'export default {}' })
  await expect(buildBrand(join(folder, 'model#2'), { out: join(folder, 'www') })).rejects.toThrow(
    'has a "#" in its path',
  )
})
