import { randomBytes } from 'node:crypto'
import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Browser, Page } from '@playwright/test'
import { createSimulator } from '@router/simulator'
import { listen } from '@router/simulator/server'
import { SCREENS } from '../src/screens/all'
import { simulatorRoutes } from '../src/serve/device-routes'

type Files = Map<string, Buffer>

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}
const THROTTLE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }

export const median = (values: number[]): number =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN

/** A page that downloads `bytes` in one script, and then shows a password box. */
export const floorPage = (bytes: number): Files =>
  new Map([
    ['index.html', Buffer.from('<!doctype html><link rel="icon" href="data:,"><body><script src="app.js"></script>')],
    // Base64 of random bytes compresses back to about their number.
    [
      'app.js',
      Buffer.from(
        `/*${randomBytes(bytes - 600).toString('base64')}*/document.body.innerHTML='<input type="password">'`,
      ),
    ],
  ])

/** A fresh browser profile on gzip-encoded files and a fresh simulator. */
async function visit<Result>(
  browser: Browser,
  files: Files,
  locale: string,
  work: (page: Page, url: string, served: Map<string, number>, sent: () => string[]) => Promise<Result>,
): Promise<Result> {
  const simulator = createSimulator()
  const routes = simulatorRoutes(simulator)
  const zipped = new Map([...files].map(([path, content]) => [path, gzipSync(content, { level: 9 })]))
  const served = new Map<string, number>()
  const server = await listen((request, response) => {
    const path = `${request.url}`.replace(/\?.*/, '').slice(1) || 'index.html'
    const body = zipped.get(path)
    if (!body) return routes(request, response, () => response.writeHead(404).end())
    served.set(path, body.length)
    response
      .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain', 'content-encoding': 'gzip' })
      .end(body)
  })
  const context = await browser.newContext({ locale })
  try {
    return await work(await context.newPage(), server.url, served, () =>
      simulator.requests.splice(0).map(({ operation }) => operation),
    )
  } finally {
    await context.close()
    await server.close()
  }
}

async function signIn(page: Page): Promise<void> {
  await page.locator('[autocomplete=username]').fill('admin')
  await page.locator('[type=password]').fill('admin')
  await page.keyboard.press('Enter')
  await page
    .getByText(/^[\d.]+ .B\/s$/)
    .first()
    .waitFor()
}

/** The time to a password box, and the bytes of static files up to it or up to a live dashboard. */
export const coldLoad = (
  browser: Browser,
  files: Files,
  locale: string,
  until?: 'dashboard',
): Promise<{ ms: number; bytes: number }> =>
  visit(browser, files, locale, async (page, url, served) => {
    await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', THROTTLE)
    await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector('[type=password]')) window.shownAt ??= performance.now()
    }).observe(document, { childList: true, subtree: true })`)
    await page.goto(url, { waitUntil: 'commit' })
    const ms = Number(await (await page.waitForFunction('window.shownAt')).jsonValue())
    if (until) await signIn(page)
    return { ms, bytes: [...served].reduce((sum, [path, bytes]) => sum + (path.includes('pages-') ? 0 : bytes), 0) }
  })

/** Milliseconds from a hash change to the next frame, per tab. The second round has the device's data cached. */
export const tabChange = (browser: Browser, files: Files): Promise<number[]> =>
  visit(browser, files, 'en', async (page, url) => {
    await page.goto(url)
    await signIn(page)
    const open = async (route: string) => {
      const ms = await page.evaluate(`new Promise((done) => {
        const start = performance.now()
        addEventListener('hashchange', () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))), { once: true })
        location.hash = ${JSON.stringify(route)}
      })`)
      await page.waitForFunction(
        `document.querySelector('main section') && !document.querySelector('[aria-busy=true]')`,
      )
      return Number(ms)
    }
    for (const { route } of SCREENS) await open(route)
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 })
    const times = []
    for (const { route } of SCREENS) times.push(await open(route))
    return times
  })

/** What one real minute sends, on Home and then in a hidden tab. */
export const idleRequests = (browser: Browser, files: Files): Promise<{ visible: number; hidden: string }> =>
  visit(browser, files, 'en', async (page, url, _, sent) => {
    async function minute() {
      await new Promise((done) => setTimeout(done, 2000))
      sent()
      await new Promise((done) => setTimeout(done, 60_000))
      return sent()
    }
    await page.goto(url)
    await signIn(page)
    const visible = (await minute()).length
    await page.evaluate(
      `Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))`,
    )
    const hidden = await minute()
    return { visible, hidden: `${hidden.length}: ${[...new Set(hidden)].join(', ')}` }
  })
