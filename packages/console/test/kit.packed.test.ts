import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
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
  const testTools = ['vitest', 'happy-dom', '@testing-library/react', '@testing-library/dom']
  const pinned = [...tools, ...testTools].map((name) => `${name}@${devDependencies[name] ?? dependencies[name]}`)
  // This jsdom lacks more than later ones: its files cannot even be read with `text()`.
  await install(project, tarball, await pack('simulator', project), ...pinned, 'jsdom@26.1.0')
})

const COMPILER_OPTIONS = {
  strict: true,
  jsx: 'react-jsx',
  module: 'esnext',
  moduleResolution: 'bundler',
  target: 'es2022',
  noEmit: true,
  types: [],
}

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
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }))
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

  // The defaults follow the page's scheme, also after the app's own CSS minifier, and its variables win.
  await page.addStyleTag({ content: ':root { color-scheme: dark; --rc-on-accent: rgb(1, 2, 3) }' })
  const colors = () =>
    save.evaluate((button) => [getComputedStyle(button).backgroundColor, getComputedStyle(button).color])
  await expect.poll(colors).toEqual(['rgb(89, 165, 161)', 'rgb(1, 2, 3)'])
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

test.each([
  ['SignalBars', 'signal-bars', 1400],
  ['WifiForm', 'wifi-form', 17_000],
])('by its subpath, %s brings only its own styles with esbuild too', async (name, subpath, maxBytes) => {
  writeFileSync(join(project, `${subpath}.js`), `export { ${name} } from '@router/console-kit/${subpath}'`)
  const options = ['--bundle', '--minify', '--format=esm', '--external:react', '--outdir=esbuild']
  await run(project, join(ROOT, 'node_modules/.bin/esbuild'), `${subpath}.js`, ...options)
  const [js, css] = ['js', 'css'].map((type) => readFileSync(join(project, `esbuild/${subpath}.${type}`), 'utf8'))
  expect(classesIn(css)).toEqual(expect.arrayContaining(classesIn(js)))
  expect(css).not.toContain(classesIn(readFileSync(join(kit, 'dist/css/features/status/status-cards.css'), 'utf8'))[0])
  expect(gzipSync(js).length + gzipSync(css).length).toBeLessThan(maxBytes)
})

test('every name that the main entry adds to /device has a subpath with the same value', async () => {
  const script = `
    const [all, device] = await Promise.all([import('@router/console-kit'), import('@router/console-kit/device')])
    for (const name of Object.keys(all).filter((name) => !(name in device))) {
      const own = await import('@router/console-kit/' + name.replace(/\\B[A-Z]/g, '-$&').toLowerCase())
      console.log(name, own[name] === all[name])
    }`
  const output = await runScript(project, script)
  expect(output).toContain('L2tpSettings true')
  expect(output).not.toContain('false')
})

/** The blocks of a page of the manual that start with the name of their file. */
function filesIn(page: string): string[][] {
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```tsx\n(\/\/ (\S+)\n.*?)^```/gms)
  return [...blocks].map(([, code, name]) => [name, code])
}

test("the manual's tests pass in jsdom and happy-dom, and its subpaths and helpers have types", async () => {
  const folder = join(project, 'own-tests')
  mkdirSync(folder)
  const files = [...filesIn('testing.md'), ...filesIn('components.md')]
  for (const [name, code] of files) writeFileSync(join(folder, name), code)
  copyFileSync(join(import.meta.dirname, 'own-tests.fixture.tsx'), join(folder, 'gaps.test.tsx'))
  const compilerOptions = { ...COMPILER_OPTIONS, skipLibCheck: true }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  const projects = ['jsdom', 'happy-dom'].map((name) => ({
    test: { name, environment: name, isolate: false, testTimeout: 60_000 },
  }))
  writeFileSync(join(folder, 'vitest.config.js'), `export default ${JSON.stringify({ test: { projects } })}`)

  const [report] = await Promise.all([run(folder, bin('vitest'), 'run', '--no-color'), run(folder, bin('tsc'))])
  expect(report).toMatch(/Test Files +6 passed/)
})

const entries = () => entriesOf(join(ROOT, 'packages/console-kit')).map(({ subpath }) => subpath)
const runScript = (folder: string, script: string) => run(folder, process.execPath, '--input-type=module', '-e', script)

test('every entry imports in plain Node, and a view renders there', async () => {
  const outsideVitest = entries().filter((entry) => entry !== './testing')
  const script = `
    const before = Object.keys(globalThis)
    for (const entry of ${JSON.stringify(outsideVitest)}) await import('@router/console-kit' + entry.slice(1))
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
  const others = entries().filter((entry) => !/^\.(\/(chart|fleet|testing|unstable|features\/[^/]+))?$/.test(entry))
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
  expect(modulesWith(/^"use client"/)).toEqual(modulesWith(/from "(react|[./]+(i18n\/)?element\.js)"/))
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
