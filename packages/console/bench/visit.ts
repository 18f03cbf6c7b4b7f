import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Browser, CDPSession, Page } from '@playwright/test'
import { createSimulator, type Simulator, type SimulatorOptions } from '@router/simulator'
import { listen } from '@router/simulator/server'
import { simulatorRoutes } from '../src/serve/device-routes'

export type Files = Map<string, Buffer>

export interface Visit {
  page: Page
  devtools: CDPSession
  url: string
  simulator: Simulator
  /** The gzip bytes of each file that was asked for. */
  served: Map<string, number>
  /** Called with each request to the device, before it answers. */
  onRequest?(query: URLSearchParams): void
}

export interface VisitOptions extends SimulatorOptions {
  locale?: string
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

/** Runs `work` in a fresh browser profile, with gzip-encoded files and a fresh simulator on loopback. */
export async function visit<Result>(
  browser: Browser,
  files: Files,
  { locale = 'en', ...options }: VisitOptions,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const simulator = createSimulator(options)
  const routes = simulatorRoutes(simulator)
  const zipped = new Map([...files].map(([path, content]) => [path, gzipSync(content, { level: 9 })]))
  const server = await listen((request, response) => {
    const { pathname, searchParams } = new URL(`${request.url}`, server.url)
    const path = pathname.slice(1) || 'index.html'
    const body = zipped.get(path)
    if (!body) {
      if (searchParams.has('op')) current.onRequest?.(searchParams)
      return routes(request, response, () => response.writeHead(404).end())
    }
    current.served.set(path, body.length)
    response
      .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain', 'content-encoding': 'gzip' })
      .end(body)
  })
  const context = await browser.newContext({ locale, viewport: { width: 1280, height: 800 } })
  const page = await context.newPage()
  const devtools = await context.newCDPSession(page)
  const current: Visit = { page, devtools, url: server.url, simulator, served: new Map() }
  try {
    return await work(current)
  } finally {
    await context.close()
    await server.close()
  }
}

/** Signs in, and waits until Home shows a traffic rate. */
export async function signIn(page: Page): Promise<void> {
  await page.locator('[autocomplete=username]').fill('admin')
  await page.locator('[type=password]').fill('admin')
  await page.keyboard.press('Enter')
  await page.waitForFunction(`/\\d\\sMbit\\/s/.test(document.querySelector('main')?.textContent)`, null, {
    polling: 100,
  })
}

/** Opens the console on Home, with the lazy chunk in. */
export async function openConsole({ page, url }: Visit): Promise<void> {
  await page.goto(url)
  await Promise.all([page.waitForEvent('requestfinished', (request) => /pages-/.test(request.url())), signIn(page)])
}
