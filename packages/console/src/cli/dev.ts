import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer as createHttpServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { createServer, mergeConfig, normalizePath } from 'vite'
import type { BackendName } from '../brand/backends'
import { type LoadedBrand, loadBrand } from '../brand/load-brand'
import { readMenuFile } from '../brand/text-file'
import { loadTranslations } from '../brand/translations'
import { developmentTables } from '../firmware/binding-tables'
import type { BrandContext } from '../firmware/brand-modules'
import { MESSAGE_MARK } from '../firmware/compile-messages'
import { bootScript, defaultMenu, indexHtml } from '../firmware/page'
import { firmwareConfig } from '../firmware/vite-config'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from '../paths'
import { menuPath, parseDeviceUrl, pathOf, proxyRoutes, simulatorRoutes } from '../serve/device-routes'
import { detourScript } from '../serve/other-origins'
import { apiFilesOf, brandSimulator, type SimulatorChoice } from '../wire/brand-simulator'
import { menuOver } from '../wire/simulated-router'
import { loginAdvice } from '../wire/simulator-logins'

export interface DevOptions extends SimulatorChoice {
  port?: number
  host: string
  device?: string
  backend?: BackendName
  menu?: string
}

const SETTLE_MS = 100
const fileUrl = (file: string) => `/@fs/${normalizePath(file).replace(/^\//, '')}`

/** What the build would write, apart from the code: type and content by path. */
async function generatedFiles(context: BrandContext, menuFile?: string): Promise<Map<string, string[]>> {
  const page = indexHtml(context, { boot: '/boot.js', entry: fileUrl(join(CONSOLE_SOURCE, 'app/main.tsx')) })
  return new Map([
    ['/', ['text/html', page.replace('</head>', '<script type="module" src="/@vite/client"></script></head>')]],
    ['/boot.js', ['text/javascript', await bootScript(context.brand.languages, '/texts/*.json')]],
    [menuPath(context.brand), ['application/json', menuFile ?? defaultMenu(context)]],
    ...[...context.catalogues].map(([language, texts]): [string, string[]] => [
      `/texts/${language}.json`,
      [
        'application/json',
        JSON.stringify(Object.fromEntries([...texts].map(([id, text]) => [MESSAGE_MARK + id, text]))),
      ],
    ]),
  ])
}

/** Gives a brand's simulator. The same one lives on, and with it the sign-in, until the brand's wire changes. */
function simulatorCache(choice: SimulatorChoice): (brand: LoadedBrand) => ReturnType<typeof brandSimulator> {
  let last: { wire: string; simulator: Awaited<ReturnType<typeof brandSimulator>> } | undefined
  return async (brand) => {
    const handlers = brand.simulator && readFileSync(resolve(brand.folder, brand.simulator), 'utf8')
    const apis = apiFilesOf(brand).map(({ paths, file }) => [paths, readFileSync(file, 'utf8')])
    const wire = JSON.stringify([brand.backend, brand.wire, brand.roles, handlers, apis])
    if (last?.wire !== wire) last = { wire, simulator: await brandSimulator(brand, choice) }
    return last.simulator
  }
}

/** Serves a brand, and reloads the page when anything in its folder changes. */
export async function serveDev(folder: string, options: DevOptions): Promise<void> {
  const { port = 0, host, device, backend, menu } = options
  const deviceUrl = device === undefined ? undefined : parseDeviceUrl(device)
  const simulatorOf = simulatorCache(options)
  const images = new Set<string>()

  async function load() {
    const brand = await loadBrand(folder, backend)
    const context: BrandContext = {
      brand,
      catalogues: loadTranslations(brand).catalogues,
      tables: developmentTables(brand),
      imageUrl(path) {
        images.add(normalizePath(resolve(brand.folder, path)))
        return fileUrl(resolve(brand.folder, path))
      },
    }
    const files = await generatedFiles(context, menu && readMenuFile(menu))
    if (deviceUrl) return { context, files, routes: proxyRoutes(deviceUrl, brand) }
    const simulator = await simulatorOf(brand)
    const [type = '', boot] = files.get('/boot.js') ?? []
    files.set('/boot.js', [type, boot + detourScript(brand)])
    if (simulator.menu) Object.assign(simulator.menu, menuOver(defaultMenu(context), simulator))
    return { context, files, routes: simulatorRoutes(simulator, brand) }
  }

  let current = await load()
  // The build's plugins keep this object, so each reload is copied into it.
  const context = { ...current.context }
  const listener: RequestListener = (request, response) => {
    const path = pathOf(request)
    function serveOwn() {
      const [type, body] = current.files.get(path) ?? []
      if (type)
        response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body)
      else {
        // A logo may lie outside the brand folder.
        const { allow } = vite.config.server.fs
        allow.push(...[...images].filter((image) => !allow.includes(image)))
        vite.middlewares(request, response)
      }
    }
    if (menu && path === menuPath(context.brand)) serveOwn()
    else current.routes(request, response, serveOwn)
  }

  const http = createHttpServer(listener)
  const cacheDir = mkdtempSync(join(tmpdir(), 'router-console-'))
  process.once('exit', () => rmSync(cacheDir, { recursive: true, force: true }))
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0))
  const vite = await createServer(
    mergeConfig(firmwareConfig(context), {
      appType: 'custom',
      cacheDir,
      // Everything that the firmware uses is an ES module, and the build's plugins must see it unbundled.
      optimizeDeps: { noDiscovery: true, include: [] },
      server: {
        middlewareMode: true,
        hmr: { server: http },
        fs: {
          allow: [
            ...context.brand.selection.known.map((feature) => feature.folder),
            context.brand.folder,
            CONSOLE_SOURCE,
            KIT_SOURCE,
            join(packageRoot('preact'), '..'),
          ],
        },
      },
    }),
  )

  async function reload() {
    const { moduleGraph, hot } = vite.environments.client
    try {
      current = await load()
      const isReworded = context.brand.wording !== current.context.brand.wording
      Object.assign(context, current.context)
      const own = `${normalizePath(context.brand.folder)}/`
      for (const [id, module] of moduleGraph.idToModuleMap) {
        const isOwn = id.startsWith(own) && !id.includes('/node_modules/', own.length - 1)
        if (isOwn || id.startsWith('\0virtual:') || id.endsWith('/host/brand-options.ts') || isReworded)
          moduleGraph.invalidateModule(module)
      }
      hot.send({ type: 'full-reload' })
      console.log('Reloaded the brand.')
    } catch (error) {
      // The last good brand stays up, under the message.
      const { message } = error as Error
      hot.send({ type: 'error', err: { message, stack: '' } })
      console.error(`error: ${message}`)
    }
  }

  let timer: NodeJS.Timeout | undefined
  let reloading = Promise.resolve()
  vite.watcher.add([context.brand.folder, ...(menu ? [resolve(menu)] : [])]).on('all', (_, file) => {
    // Editors keep their swap files beside the real ones.
    if (/^\.|~$/.test(basename(file))) return
    clearTimeout(timer)
    timer = setTimeout(() => {
      reloading = reloading.then(reload)
    }, SETTLE_MS)
  })

  await new Promise<void>((listening, failed) => http.once('error', failed).listen(port, host, listening))
  const { address, port: boundPort } = http.address() as AddressInfo
  console.log(`Console: http://${address.includes(':') ? `[${address}]` : address}:${boundPort}/`)
  console.log(deviceUrl ? `Router:  ${deviceUrl.origin}` : loginAdvice(context.brand))
}
