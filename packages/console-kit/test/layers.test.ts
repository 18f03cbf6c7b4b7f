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
// Constants, by which a build leaves code out.
const OPTIONS = ['host/brand-options', 'host/image-contents']
// What `ConfigDiff` shows, without the code that makes it.
const PLAN = ['config/plan', 'config/plan-sentences']
// With these, a pack says how it takes part in a config.
const IN_CONFIG = ['config/description', 'config/field-types']
// What the pack `help` reports on, where no firmware build has said which resources there are.
const SAVEABLE = 'config/stock-resources'
const WORDS = ['i18n/create-format', 'i18n/messages', 'forms/problems/messages', 'forms/warnings/messages']
const FILE_READERS = ['@exodus/bytes', 'jsonc-parser', 'fastest-levenshtein']
const MAY_IMPORT = {
  model: ['model', ...OPTIONS],
  device: ['model', 'device', ...OPTIONS, 'nanostores'],
  backends: [
    'model',
    'backends',
    'device/backend',
    'device/device-error',
    'device/timing',
    ...OPTIONS,
    'nanostores',
    'ofetch',
  ],
  theme: ['theme'],
  i18n: ['i18n', 'react', 'typesafe-i18n'],
  host: ['host', 'model', 'react'],
  ui: [...UI, 'lean-qr'],
  hooks: ['hooks', 'device', 'model', 'host', 'react', '@nanostores/react'],
  // Any form can upset any feature, so it reaches their checks and sentences.
  forms: [...FORMS, 'stock/warnings', 'features/acl/messages', 'features/wifi/messages'],
  features: [
    ...FORMS,
    'features',
    'backends',
    'manifest',
    'stock/feature-bindings',
    'stock/warnings',
    'frappe-charts',
    ...PLAN,
    ...IN_CONFIG,
    SAVEABLE,
  ],
  fleet: ['fleet', 'device', 'model', 'backends/http', 'features/upgrade/model', 'nanostores', 'p-queue'],
  'fleet-ui': [...FORMS, 'fleet', 'fleet-ui', 'features'],
  manifest: ['manifest', 'backends'],
  stock: ['stock', 'features', 'manifest', 'backends', 'device', 'model'],
  config: ['config', 'resources', 'stock/warnings', 'features', 'device', 'model', ...WORDS, ...FILE_READERS],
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

test('only the helpers for tests need the simulator or a test runner', () => {
  const needsOne = ({ code }) => importsOf(code).some((source) => /^(@router\/|@testing-library\/|vitest)/.test(source))
  const outside = sourcesIn(kit).filter(({ name }) => !name.startsWith('testing/'))
  expect(outside.filter(needsOne).map(({ name }) => name)).toEqual([])
})

test('the simulator imports nothing from the other packages', () => {
  const imports = sourcesIn(join(packages, 'simulator/src')).flatMap(({ code }) => importsOf(code))
  expect(imports.filter((source) => /@router\/console|\/console(-kit)?\//.test(source))).toEqual([])
})

test('only bindings know a wire, and no component imports one', () => {
  const isBinding = (name: string) => /\/((webapi|openwrt)(-[\w-]+)?|device)\.ts$/.test(name)
  const strays = sourcesIn(join(kit, 'features')).filter(
    ({ name, code }) =>
      !isBinding(name) && importsOf(code).some((source) => /backends\/|\/(webapi|openwrt)(-[\w-]+)?$/.test(source)),
  )
  expect(strays.map(({ name }) => name)).toEqual([])
})

test('a manifest is plain data', () => {
  const manifests = sourcesIn(join(kit, 'features')).filter(({ name }) => name.endsWith('/feature.ts'))
  expect(new Set(manifests.flatMap(({ code }) => importsOf(code)))).toEqual(new Set(['../../manifest/feature']))
})
