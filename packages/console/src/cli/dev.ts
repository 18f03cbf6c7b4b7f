import { mkdtempSync, readFileSync, rmSync, watch } from 'node:fs'
import { createServer as createHttpServer, type RequestListener } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Profile } from '@router/simulator'
import { createServer, mergeConfig, normalizePath } from 'vite'
import { loadBrand } from '../brand/load-brand'
import { loadTranslations } from '../brand/translations'
import type { BrandContext } from '../firmware/brand-modules'
import { bootScript, defaultMenu, indexHtml } from '../firmware/page'
import { firmwareConfig } from '../firmware/vite-config'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from '../paths'
import { parseDeviceUrl, proxyRoutes, simulatorRoutes } from '../serve/device-routes'
import { UserError } from '../user-error'
import { brandSimulator } from '../wire/brand-simulator'

export interface DevOptions {
  port?: number
  host: string
  device?: string
  profile?: Profile
}

const SETTLE_MS = 150
const fileUrl = (file: string) => `/@fs/${normalizePath(file).replace(/^\//, '')}`

/**
 * Serves a brand with hot reload. Vite reloads the page when a component changes; a change to the brand's config,
 * texts or images starts Vite afresh behind the same port. The simulator lives on, so the sign-in stays.
 */
export async function serveDev(folder: string, { port = 0, host, device, profile }: DevOptions): Promise<void> {
  const first = await loadBrand(folder)
  const cacheDir = mkdtempSync(join(tmpdir(), 'router-console-'))
  let listener: RequestListener = (_, response) => response.writeHead(503).end()
  const http = createHttpServer((request, response) => listener(request, response))
  let simulator = await brandSimulator(first, profile)
  let simulated = ''

  async function start() {
    const brand = await loadBrand(folder)
    const { catalogues } = loadTranslations(brand)
    const context: BrandContext = { brand, catalogues, imageUrl: (path) => fileUrl(resolve(brand.folder, path)) }
    const wire = JSON.stringify([
      brand.wire,
      brand.simulator && readFileSync(resolve(brand.folder, brand.simulator), 'utf8'),
    ])
    if (simulated && simulated !== wire) simulator = await brandSimulator(brand, profile)
    simulated = wire
    // The brand's own flags are on, unless the profile lacks the hardware.
    for (const [group, flags] of Object.entries<object>(JSON.parse(defaultMenu(context))))
      simulator.menu[group] = { ...flags, ...simulator.menu[group] }

    const routes = device ? proxyRoutes(parseDeviceUrl(device), brand.wire) : simulatorRoutes(simulator, brand.wire)
    const page = indexHtml(context, { boot: '/boot.js', entry: fileUrl(join(CONSOLE_SOURCE, 'app/main.tsx')) })
    const generated = new Map([
      ['/', ['text/html', page.replace('</head>', '<script type="module" src="/@vite/client"></script></head>')]],
      ['/boot.js', ['text/javascript', await bootScript(brand.languages, '/texts/*.json')]],
      ['/menu_conf.json', ['application/json', defaultMenu(context)]],
      ...[...catalogues].map(([language, texts]): [string, string[]] => [
        `/texts/${language}.json`,
        ['application/json', JSON.stringify(Object.fromEntries([...texts].map(([id, text]) => [`@@${id}`, text])))],
      ]),
    ])
    const vite = await createServer(
      mergeConfig(firmwareConfig(context), {
        appType: 'custom',
        cacheDir,
        // Everything that the firmware uses is an ES module, and the build's plugins must see it unbundled.
        optimizeDeps: { noDiscovery: true, include: [] },
        server: {
          middlewareMode: true,
          hmr: { server: http },
          fs: { allow: [brand.folder, CONSOLE_SOURCE, KIT_SOURCE, join(packageRoot('preact'), '..')] },
        },
      }),
    )
    listener = (request, response) =>
      routes(request, response, () => {
        const [type, body] = generated.get(`${request.url}`.replace(/\?.*/, '')) ?? []
        if (type)
          response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body)
        else vite.middlewares(request, response)
      })
    return vite
  }

  let vite = await start()
  await new Promise<void>((listening, failed) => http.once('error', failed).listen(port, host, listening))

  async function restart() {
    try {
      const previous = vite
      vite = await start()
      // The page reloads by itself once its connection to the old server is gone.
      await previous.close()
      console.log('Reloaded the brand.')
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      console.error(`error: ${error.message}`)
    }
  }

  let timer: NodeJS.Timeout | undefined
  let restarting = Promise.resolve()
  watch(first.folder, { recursive: true }, (_, name) => {
    if (!name || /(^|[\\/])(\.|node_modules)/.test(name)) return
    clearTimeout(timer)
    timer = setTimeout(() => {
      restarting = restarting.then(restart)
    }, SETTLE_MS)
  })
  process.once('exit', () => rmSync(cacheDir, { recursive: true, force: true }))
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0))

  const address = http.address()
  console.log(`Console: http://${host}:${typeof address === 'object' ? address?.port : port}/`)
  console.log(device ? `Router:  ${new URL(device).origin}` : 'Log in to the simulator as admin / admin.')
}
