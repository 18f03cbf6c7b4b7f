import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { entriesOf } from '../../entries'
import { install, openPage, outsideProject, pack, ROOT, run, start } from './outside'

const project = outsideProject()
const bare = outsideProject()
const kit = join(project, 'node_modules/@router/console-kit')
const bin = (name: string) => join(project, 'node_modules/.bin', name)
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
let tarball: string

beforeAll(async () => {
  tarball = await pack('console-kit', project)
  const tools = ['react', 'react-dom', '@types/react', '@types/react-dom', 'typescript', 'vite']
  await install(project, tarball, ...tools.map((name) => `${name}@${devDependencies[name] ?? dependencies[name]}`))
})

/** Builds a Vite app whose `App.tsx` is `code`, and gives its scripts and styles. */
async function buildApp(name: string, code: string) {
  const folder = join(project, name)
  mkdirSync(folder)
  writeFileSync(join(folder, 'App.tsx'), code)
  writeFileSync(
    join(folder, 'main.tsx'),
    `import { createRoot } from 'react-dom/client'\nimport App from './App'\ncreateRoot(document.body.firstElementChild as Element).render(<App />)`,
  )
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><body><div></div><script type="module" src="./main.tsx"></script>',
  )
  const compilerOptions = {
    strict: true,
    jsx: 'react-jsx',
    module: 'esnext',
    moduleResolution: 'bundler',
    target: 'es2022',
    noEmit: true,
    types: [],
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  await run(folder, bin('vite'), 'build')
  const assets = join(folder, 'dist/assets')
  const read = (extension: string) =>
    readdirSync(assets)
      .flatMap((file) => (file.endsWith(extension) ? readFileSync(join(assets, file), 'utf8') : []))
      .join('')
  return { folder, js: read('.js'), css: read('.css') }
}

const classesIn = (text: string) => [...new Set(text.match(/(?<!-)\brc-[a-z\d]+/g))].sort()

test("the README's first example type-checks, builds and shows styled components", async () => {
  const [, example] = /```tsx\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))
  const { folder, js, css } = await buildApp('readme', example)
  await run(folder, bin('tsc'))
  expect(classesIn(css)).toEqual(expect.arrayContaining(classesIn(js)))

  const page = await openPage(await start(folder, bin('vite'), 'preview', '--host', '127.0.0.1', '--port', '0'))
  const save = page.getByRole('button', { name: 'Save' })
  expect(await save.evaluate((button) => getComputedStyle(button).backgroundColor)).toBe('rgb(11, 122, 117)')
  expect(await page.locator('body').textContent()).toContain('-71 dBm')
})

test('SignalBars brings nothing else', async () => {
  const { js, css } = await buildApp(
    'bars',
    `import { SignalBars } from '@router/console-kit'\nexport default () => <SignalBars dbm={-71} />`,
  )
  const whole = (
    await buildApp(
      'whole',
      `import * as kit from '@router/console-kit'\nimport * as chart from '@router/console-kit/chart'\nimport * as wire from '@router/console-kit/webapi'\nexport default () => console.log(kit, chart, wire)`,
    )
  ).js
  // Marks of ofetch, nanostores, frappe-charts, the wire and other features.
  const marks = [
    'ignoreResponseError',
    'lc:',
    'frappe-chart',
    'access_token',
    'CPU use',
    'Hide SSID',
    'Operation succeeded',
  ]
  expect(marks.filter((mark) => whole.includes(mark))).toEqual(marks)
  expect(marks.filter((mark) => js.includes(mark))).toEqual([])
  expect(js).toContain('of 4 bars')
  expect(classesIn(css)).toEqual(classesIn(readFileSync(join(kit, 'dist/css/features/signal/signal-bars.css'), 'utf8')))
  expect(readdirSync(join(project, 'node_modules'))).not.toContain('wouter')
})

const entries = () => entriesOf(join(ROOT, 'packages/console-kit')).map(({ subpath }) => subpath)
const runScript = (folder: string, script: string) => run(folder, process.execPath, '--input-type=module', '-e', script)

test('every entry imports in plain Node, and a view renders there', async () => {
  const script = `
    const before = Object.keys(globalThis)
    for (const entry of ${JSON.stringify(entries())}) await import('@router/console-kit' + entry.slice(1))
    console.log('New globals: ' + Object.keys(globalThis).filter((name) => !before.includes(name)) + '.')
    const [{ SignalBars }, { createElement }, { renderToString }] = await Promise.all(['@router/console-kit', 'react', 'react-dom/server'].map((name) => import(name)))
    console.log(renderToString(createElement(SignalBars, { percent: 64 })))`
  const output = await runScript(project, script)
  expect(output).toContain('64 %')
  // Copies of nanostores on one page share a counter under this name.
  expect(output).toContain('New globals: nanostoresGlobal.')
})

test('a script needs no React', async () => {
  await install(bare, tarball)
  expect(readdirSync(join(bare, 'node_modules'))).not.toContain('react')
  const others = entries().filter((entry) => !/^\.(\/(chart|fleet|unstable|features\/[^/]+))?$/.test(entry))
  const script = `
    for (const entry of ${JSON.stringify(others)}) await import('@router/console-kit' + entry.slice(1))
    const { createDevice, systemStatus } = await import('@router/console-kit/device')
    const device = createDevice({ backend: { driver: () => ({ read: async () => ({ value: { cpuPercent: 7 } }) }) } })
    console.log(JSON.stringify(await device.read(systemStatus)))`
  expect(await runScript(bare, script)).toBe('{"cpuPercent":7}\n')
})

test('only modules that use React say "use client", and no file is named like vanilla-extract output', () => {
  const files = readdirSync(join(kit, 'dist'), { recursive: true, encoding: 'utf8' })
  const modulesWith = (pattern: RegExp) =>
    files.filter((file) => file.endsWith('.js') && pattern.test(readFileSync(join(kit, 'dist', file), 'utf8')))
  expect(modulesWith(/^"use client"/)).toContain(join('features/signal/signal-bars.js'))
  expect(modulesWith(/^"use client"/)).toEqual(modulesWith(/from "react"/))
  expect(files.filter((file) => /\.css\.js$|\.vanilla\.css$/.test(file))).toEqual([])
})

test('the tarball is clean under publint and attw', async () => {
  const tool = (name: string) => join(ROOT, 'node_modules/.bin', name)
  expect(await run(project, tool('publint'), 'run', tarball, '--strict')).toContain('All good')
  const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css', '--no-definitely-typed']
  // It exits with 1 on any problem of the profile.
  expect(await run(project, tool('attw'), tarball, ...options)).toContain('bundler: 🟢')
})

test('the tarball holds its licence, and that of the chart library inside it', () => {
  expect(readFileSync(join(kit, 'LICENSE'), 'utf8')).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'))
  expect(readFileSync(join(kit, 'dist/vendor/frappe-charts/LICENSE'), 'utf8')).toContain('Prateeksha Singh')
})
