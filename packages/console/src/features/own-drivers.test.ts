import { join } from 'node:path'
import { listen } from '@router/simulator/server'
import { expect, onTestFinished, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { type LoadedBrand, loadBrand } from '../brand/load-brand'
import { inspectDevice } from '../check/inspect-device'
import { headerPolicy, pagePolicy } from '../serve/content-security-policy'
import { type Middleware, proxyRoutes, simulatorRoutes } from '../serve/device-routes'
import { DETOUR } from '../serve/other-origins'
import { brandSimulator } from '../wire/brand-simulator'

const PLAN = join(import.meta.dirname, '../../../../examples/isp/plan')
const API = "import { rest } from '@router/console-kit/rest'\nconst api = rest({ url: '/own' })\n"

async function serve(routes: Middleware): Promise<URL> {
  const server = await listen((request, response) => routes(request, response, () => response.writeHead(404).end()))
  onTestFinished(server.close)
  return new URL(server.url)
}

const simulated = async (brand: LoadedBrand) => serve(simulatorRoutes(await brandSimulator(brand), brand))

async function report(url: URL, brand: LoadedBrand, username: string) {
  const { findings, shapes } = await inspectDevice(url, { username, password: 'admin' }, brand, async () => {})
  const lines = findings.map(({ route, verdict, details }) => [route, [verdict, ...details].join(': ')])
  return { shapes, lines: Object.fromEntries(lines) }
}

test('on OpenWrt, drivers serve a new tab and a stock one, through the proxy too', async () => {
  const own = { id: 'own', drivers: './drivers', paths: ['/own'], simulator: './simulator' }
  const folder = brandFolder(
    { backend: 'openwrt', features: [PLAN, own] },
    {
      'drivers.ts': `${API}export const drivers = {
        fixedTtl: api.settings('ttl'),
        stray: rest({ url: '/owner' }).reading('x'),
        locked: api.reading('locked'),
        last: api.reading('last'),
      }`,
      'simulator.ts': `export default () => ({ url }) =>
        Response.json({ enabled: true, hops: 64 }, { status: url.endsWith('locked') ? 401 : 200 })`,
    },
  )
  const brand = await loadBrand(folder)
  const { lines, shapes } = await report(await serve(proxyRoutes(await simulated(brand), brand)), brand, 'root')
  expect(lines).toMatchObject({
    '/system/plan': 'fine',
    '/network/ttl': 'fine',
    '/own (drivers)':
      "failed: stray: it calls /owner/x, which is not in paths: locked: it refused the console's token, code 401",
  })
  expect(shapes.plan).toMatchObject({ name: 'string', alert: { percent: 'number' } })
})

test('a whole back end brings its sign-in, and has only the tabs that it serves', async () => {
  const own = { id: 'own', ownBackend: './backend', paths: ['/own'], simulator: './simulator' }
  const folder = brandFolder(
    { features: [own] },
    {
      'backend.ts': `${API}export const backend = {
        signIn: api.signIn('login'),
        driver: ({ id }) => (id === 'fixedTtl' ? api.settings('ttl') : undefined),
      }`,
      'simulator.ts': `export default () => ({ method, headers }) => method === 'POST'
        ? Response.json({ token: 'abc' })
        : Response.json({ hops: 64 }, { status: headers.get('authorization') === 'Bearer abc' ? 200 : 401 })`,
    },
  )
  const brand = await loadBrand(folder)
  expect(brand.selection.known.filter(({ bindingFile }) => bindingFile)).toEqual([])
  const { lines } = await report(await simulated(brand), brand, 'ana')
  expect(Object.keys(lines)).toEqual(['/home', '/network/ttl'])
  expect(lines).toMatchObject({ '/home': expect.stringMatching(/^unsupported/), '/network/ttl': 'fine' })
})

test('a check reads what a replacing page imports', async () => {
  const page = (route: string, component: string) => ({ route, title: 'Own', component })
  const folder = brandFolder(
    {
      omit: ['/wifi/5g', '/network/ttl'],
      pages: [page('/wifi/5g', './wifi.tsx'), page('/network/ttl', './ttl.tsx'), page('/utils/gps', './gps.tsx')],
    },
    {
      'wifi.tsx': "import { WifiSettings } from '@router/console-kit'",
      'ttl.tsx': "import { Inner } from './inner'",
      'inner.tsx': "import { fixedTtl as ttl } from '@router/console-kit'",
      'gps.tsx': "import { gps } from './model'",
      'model.ts': `import { defineMessages, defineResource } from '@router/console-kit'
        import { bindWebapi, get, reading } from '@router/console-kit/webapi'
        export const gps = bindWebapi(defineResource({ kind: 'reading', id: 'gps' }), reading(get('get_gps'), {}))
        export const messages = defineMessages('gps', {})`,
    },
  )
  const brand = await loadBrand(folder)
  const url = await serve(simulatorRoutes(await brandSimulator(brand, { profile: '2.4g-only' }), brand))
  expect((await report(url, brand, 'admin')).lines).toMatchObject({
    '/wifi/5g': expect.stringMatching(/^unsupported: getWiFi5/),
    '/network/ttl': 'fine',
    '/utils/gps': expect.stringMatching(/^unsupported: get_gps/),
  })
})

test('another origin is admitted by both policies, and simulated', async () => {
  const own = { id: 'own', paths: ['https://api.isp.test/v1'], simulator: './simulator' }
  const files = { 'simulator.ts': 'export default () => ({ url }) => Response.json(url)' }
  const brand = await loadBrand(brandFolder({ features: [own] }, files))
  const policy = "default-src 'self'; connect-src 'self' https://api.isp.test"
  expect([pagePolicy(brand), headerPolicy([own])]).toEqual([policy, `${policy}; frame-ancestors 'none'`])
  const reply = await fetch(new URL(`${DETOUR}https://api.isp.test/v1/plan?a=1`, await simulated(brand)))
  expect(await reply.json()).toBe('https://api.isp.test/v1/plan?a=1')
})

test.each([
  [{ drivers: './lost' }, 'names the file "./lost"'],
  [{ drivers: './empty' }, 'must have: export const drivers'],
  [{ ownBackend: './empty' }, 'must have: export const backend'],
  [{ drivers: './drivers' }, /List the URLs.*The driver of "dmz" lacks write/s],
  [{ paths: ['api/*', '/', "https://a.test; script-src 'unsafe-inline'"] }, /paths.0: Write a path.*paths.1.*paths.2/s],
  [{ paths: ['/assets'] }, "The console's own files are there."],
])('names what is wrong with %j', async (keys, problem) => {
  const files = { 'empty.ts': 'export {}', 'drivers.ts': 'export const drivers = { dmz: { read() {} } }' }
  await expect(loadBrand(brandFolder({ features: [{ id: 'own', ...keys }] }, files))).rejects.toThrow(problem)
})
