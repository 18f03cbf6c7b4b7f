import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { writeTemplate } from '../cli/translate'
import { loadBrand } from './load-brand'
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
  [{ strings: { de: { ui: { page: 'Seite {seite}' } } } }, 'ui.page: Unknown parameter "seite"'],
  [{ languages: ['en', 'es'] }, '"es" has no texts. Run "router-console translate es"'],
])('%j is refused', async (options, message) => {
  await expect(load(options)).rejects.toThrow(message)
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
  [file.replace('ñ" },', 'ñ" }'), 'es.json, line 4: comma expected.'],
  [Buffer.from(file, 'latin1'), 'es.json, line 3: this is not UTF-8.'],
])('a broken translation file is named with its line', async (content, message) => {
  await expect(load(spanish, { 'es.json': content })).rejects.toThrow(message)
})

test('the template lists every message, and keeps what is translated', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const folder = brandFolder(spanish)
  const path = join(folder, 'es.json')
  await writeTemplate('es', folder)
  expect(JSON.parse(readFileSync(path, 'utf8')).ui.page).toEqual({ english: 'Page {page} of {pages}', text: '' })
  writeFileSync(path, file)
  await writeTemplate('es', folder)
  const { ui } = JSON.parse(readFileSync(path, 'utf8'))
  expect([ui.save.text, ui.retry]).toEqual(['Guardar ñ', { english: 'Retry', text: '' }])
})
