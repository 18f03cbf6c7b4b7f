import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { install, openPage, outsideProject, pack, ROOT, run, start } from './outside'

const project = outsideProject()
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

test('every entry imports in plain Node, and a view renders there', async () => {
  const entries = Object.keys(JSON.parse(readFileSync(join(kit, 'package.json'), 'utf8')).exports).filter(
    (entry) => !/\.(css|json)$/.test(entry),
  )
  const script = `
    const globals = Object.keys(globalThis).join()
    for (const entry of ${JSON.stringify(entries)}) await import('@router/console-kit' + entry.slice(1))
    if (globals !== Object.keys(globalThis).join()) throw new Error('An entry set a global.')
    const [{ SignalBars }, { createElement }, { renderToString }] = await Promise.all(['@router/console-kit', 'react', 'react-dom/server'].map((name) => import(name)))
    console.log(renderToString(createElement(SignalBars, { percent: 64 })))`
  expect(await run(project, process.execPath, '--input-type=module', '-e', script)).toContain('64 %')
})

test('modules that use React keep "use client", and no file is named like vanilla-extract output', () => {
  const files = readdirSync(join(kit, 'dist'), { recursive: true, encoding: 'utf8' })
  const components = files
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(kit, 'dist', file), 'utf8'))
    .filter((code) => code.includes('from "react"'))
  expect(components.length).toBeGreaterThan(50)
  expect(components.filter((code) => !code.startsWith('"use client"'))).toEqual([])
  expect(files.filter((file) => /\.css\.js$|\.vanilla\.css$/.test(file))).toEqual([])
})

test('the tarball is clean under publint and attw', async () => {
  const tool = (name: string) => join(ROOT, 'node_modules/.bin', name)
  expect(await run(project, tool('publint'), 'run', tarball, '--strict')).toContain('All good')
  expect(
    await run(project, tool('attw'), tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'),
  ).toContain('No problems found')
})
