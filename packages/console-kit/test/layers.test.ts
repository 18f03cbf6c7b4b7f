import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { expect, test } from 'vitest'

const packages = join(import.meta.dirname, '../..')
const kit = join(packages, 'console-kit/src')

const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes('.test.'))
    .map((name) => ({
      name: name.replaceAll(sep, '/'),
      path: join(folder, name),
      code: readFileSync(join(folder, name), 'utf8'),
    }))

const importsOf = (code: string) => [...code.matchAll(/(?:\bfrom|^import) '([^']+)'$/gm)].map(([, source]) => source)

const UI = ['theme', 'i18n', 'ui', 'react', '@vanilla-extract']
const FORMS = [...UI, 'model', 'device', 'host', 'hooks', 'forms']
const MAY_IMPORT = {
  model: ['model'],
  device: ['model', 'device', 'nanostores'],
  backends: ['model', 'backends', 'device/backend', 'device/device-error', 'device/timing', 'nanostores', 'ofetch'],
  theme: ['theme'],
  i18n: ['i18n', 'react', 'typesafe-i18n'],
  host: ['host', 'model', 'react'],
  ui: [...UI, 'lean-qr'],
  hooks: ['hooks', 'device', 'model', 'react'],
  forms: FORMS,
  features: [...FORMS, 'features', 'frappe-charts'],
}

test.each(Object.entries(MAY_IMPORT))('%s imports only what lies below it', (layer, allowed) => {
  const sources = sourcesIn(join(kit, layer))
  const strays = sources.flatMap(({ name, path, code }) =>
    importsOf(code)
      .map((source) =>
        source.startsWith('.') ? relative(kit, join(dirname(path), source)).replaceAll(sep, '/') : source,
      )
      .filter((target) => !allowed.some((prefix) => `${target}/`.startsWith(`${prefix}/`)))
      .map((target) => `${name} imports ${target}`),
  )
  expect(sources).not.toHaveLength(0)
  expect(strays).toEqual([])
})

test("the kit leaves the page's location, cookies, storage, title and body alone", () => {
  const pattern = /\b(location\.|document\.(cookie|title|body\.)|localStorage|sessionStorage)/
  expect(
    sourcesIn(kit)
      .filter(({ code }) => pattern.test(code))
      .map(({ name }) => name),
  ).toEqual([])
})

test('the simulator imports nothing from the other packages', () => {
  const imports = sourcesIn(join(packages, 'simulator/src')).flatMap(({ code }) => importsOf(code))
  expect(imports.filter((source) => /console/.test(source))).toEqual([])
})

// The firmware build makes such a file import its bindings, so a value import back would be a cycle.
test('bindings import only types from files that declare resources', () => {
  const cycles = sourcesIn(join(kit, 'backends')).flatMap(({ name, path, code }) =>
    [...code.matchAll(/^import \{[^}]*\} from '([./]+\/model\/[^']+)'/gm)]
      .filter(([, source]) =>
        /\bkind: '(reading|settings|collection|command)'/.test(
          readFileSync(join(dirname(path), `${source}.ts`), 'utf8'),
        ),
      )
      .map(([, source]) => `${name} imports ${source}`),
  )
  expect(cycles).toEqual([])
})
