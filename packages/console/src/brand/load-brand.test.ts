import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { writeTemplate } from '../cli/translate'
import { loadBrand } from './load-brand'
import { menuWarnings } from './menu-warnings'
import { loadTranslations } from './translations'

const load = async (options: object, files?: Record<string, string | Buffer>) =>
  loadTranslations(await loadBrand(brandFolder(options, files)))
const spanish = { languages: ['en', 'es'], translations: { es: './es.json' } }

test.each([
  [{ raduis: 4 }, 'Unknown key "raduis". Did you mean "radius"?'],
  [{ colors: { accent: '#3556d4', heder: '#000' } }, 'colors: Unknown key "heder". Did you mean "header"?'],
  [{ colors: { accent: 'blue' } }, 'colors.accent: Write a colour as #rgb or #rrggbb.'],
  [
    { colors: { accent: '#ffd400', onAccent: '#ffffff' } },
    'onAccent (#ffffff) on accent (#ffd400) has a contrast of 1.4:1 in light mode',
  ],
  [{ omit: ['/wifi/5G'] }, 'omit: Unknown screen "/wifi/5G". Did you mean "/wifi/5g"?'],
  [{ flags: { '/advanced/acls': 'x' } }, 'Did you mean "/advanced/acl"?'],
  [{ logo: './nope.svg' }, 'The file "./nope.svg" does not exist'],
  [{ pages: [{ route: '/wifi/5g', title: 'x', component: './logo.svg' }] }, 'The route /wifi/5g is taken'],
  [{ durationsMs: { reboot: 30 } }, 'Durations are in milliseconds'],
  [{ wire: { operations: { getWifi2: { name: 'x' } } } }, 'Unknown operation "getWifi2". Did you mean "getWiFi2"?'],
  [{ strings: { en: { wifi: { sid: 'Name' } } } }, 'Unknown message "wifi.sid". Did you mean "wifi.ssid"?'],
  [{ strings: { de: { table: { page: 'Seite {seite}' } } } }, 'table.page: Unknown parameter "seite"'],
  [
    { wire: { operations: { getWiFi2: { fields: { sssid: 'name' } } } } },
    'Unknown field "sssid". Did you mean "ssid"?',
  ],
  [{ wire: { operations: { login: { fields: { code: 'status' } } } } }, '"code" belongs to the envelope'],
  [{ wire: { url: '/cgi-bin/webapi' } }, `Give the script's folder, without "/webapi".`],
  [{ factoryAddress: '192.168.1.256' }, 'factoryAddress: Write an IPv4 address or a host name'],
  [{ suggestedDomains: ['https://example.com'] }, 'without http://'],
  [{ name: undefined }, 'name: This is required.'],
  [{ corporations: { rental: { logo: './rental.svg' } } }, 'The file "./rental.svg" does not exist'],
  [{ corporations: { rental: { loginlogo: './logo.svg' } } }, 'Did you mean "loginLogo"?'],
  [{ languages: ['en', 'es'] }, '"es" has no texts. Run "router-console translate es"'],
])('%j is refused', async (options, message) => {
  await expect(load(options)).rejects.toThrow(message)
})

test('an SVG that a browser would not show is refused', async () => {
  await expect(load({}, { 'logo.svg': '<svg/>' })).rejects.toThrow('needs xmlns="http://www.w3.org/2000/svg"')
})

test("a menu file's misspelt flags and odd values are named, and omitted screens' flags are not", async () => {
  const brand = await loadBrand(brandFolder({ omit: ['/wifi'] }))
  const menu = { config: { fail_max: 3 }, net: { net_wan: 'yes', net_lann: 1, ttl: '0' }, wifi: { wifi_2: 1 } }
  expect(menuWarnings(brand, JSON.stringify(menu))).toEqual([
    'net.net_wan is "yes", which counts as off. Write 1 or 0.',
    'Unknown flag "net.net_lann". Did you mean "net.net_lan"?',
  ])
})

const file =
  '{\n  "ui": {\n    "save": { "english": "Save", "text": "Guardar ñ" },\n    "cancel": { "text": "" }\n  }\n}\n'

test.each([
  ['clean', file],
  ['with a byte order mark and CRLF', `\ufeff${file.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
  ['with a trailing comma and a comment', file.replace('"" }', '"" }, // later')],
])('a translation file %s falls back on English where it is empty', async (_, content) => {
  const { catalogues, missing } = await load(spanish, { 'es.json': content })
  expect(['ui.save', 'ui.cancel'].map((id) => [catalogues.get('es').get(id), missing.get('es').has(id)])).toEqual([
    ['Guardar ñ', false],
    ['Cancel', true],
  ])
})

test.each([
  [file.replace('ñ" },', 'ñ" }'), 'es.json, line 4: comma expected at "cancel"'],
  [file.replace('"Guardar ñ"', '“Guardar”'), 'es.json, line 3: invalid symbol at “Guardar”'],
  [file.slice(0, -2), 'es.json, line 6: close brace expected at the end of the file'],
  [file.replace('  }\n}', '  },\n  "ui": {}\n}'), 'es.json, line 6: "ui" stands here a second time.'],
  ['\r\n', 'es.json is empty.'],
  ['{ "table": { "page": "Página {page}" } }', 'table.page: the text lacks {pages}.'],
  [
    '{ "table": { "page": "Página ｛page｝ de {pages}" } }',
    'table.page: write each parameter exactly as the English does',
  ],
  [Buffer.from(file, 'utf16le'), 'es.json, line 1: this is not UTF-8.'],
  [Buffer.from(file, 'latin1'), 'es.json, line 3: this is not UTF-8.'],
])('a broken translation file is named with its cause and place', async (content, message) => {
  await expect(load(spanish, { 'es.json': content })).rejects.toThrow(message)
})

test('the template lists every message, and keeps what is translated', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const folder = brandFolder(spanish)
  const path = join(folder, 'es.json')
  await writeTemplate('es', folder)
  expect(JSON.parse(readFileSync(path, 'utf8')).table.page).toEqual({ english: 'Page {page} of {pages}', text: '' })
  writeFileSync(path, file)
  await writeTemplate('es', folder)
  const { ui } = JSON.parse(readFileSync(path, 'utf8'))
  expect([ui.save.text, ui.retry]).toEqual(['Guardar ñ', { english: 'Retry', text: '' }])
})

test('the template has the messages of a pack only once the brand uses it', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  async function namespacesWith(packs: string[]) {
    const folder = brandFolder({ ...spanish, backend: 'openwrt', packs })
    await writeTemplate('es', folder)
    return Object.keys(JSON.parse(readFileSync(join(folder, 'es.json'), 'utf8')))
  }
  expect(await namespacesWith([])).not.toContain('upnp')
  expect(await namespacesWith(['upnp'])).toContain('upnp')
})
