import { randomBytes } from 'node:crypto'
import { STOCK_TABS } from '../src/features/tabs'
import { sizeReport } from '../src/firmware/size-report'
import type { Bench, Part } from './bench'
import { median, medians, ms, whole } from './figures'
import { timeToOpen } from './probes'
import { type Files, openConsole, signIn, type Visit, visit } from './visit'

const THROTTLE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }

const isLoaded = (route: string) =>
  `document.querySelector('[aria-current][href="#${route}"]') && !document.querySelector('main [aria-busy=true]')`

/** A page that downloads about `bytes` in one script, and then shows a password box. */
function floorPage(bytes: number): Files {
  // Base64 of random bytes compresses back to 1% more than their number.
  const padding = randomBytes(Math.round(bytes / 1.01) - 200).toString('base64')
  return new Map([
    ['index.html', Buffer.from('<!doctype html><link rel="icon" href="data:,"><body><script src="app.js"></script>')],
    ['app.js', Buffer.from(`/*${padding}*/document.body.innerHTML='<input type="password">'`)],
  ])
}

const bytesServed = ({ served }: Visit): number =>
  [...served].reduce((sum, [path, bytes]) => sum + (path.includes('pages-') ? 0 : bytes), 0)

/** Milliseconds from the start of a cold, throttled load to a password box in the page. */
async function loadLogin({ page, devtools, url }: Visit): Promise<number> {
  await devtools.send('Network.emulateNetworkConditions', THROTTLE)
  await page.addInitScript(`window.shownAt = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector('[type=password]')) done(performance.now())
  }).observe(document, { childList: true, subtree: true }))`)
  await page.goto(url)
  return page.evaluate('window.shownAt')
}

async function mainThreadMs({ devtools }: Visit): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics')
  const seconds = (metric: string) => metrics.find(({ name }) => name === metric)?.value ?? NaN
  return (seconds('TaskDuration') - seconds('DevToolsCommandDuration')) * 1000
}

/** Opens every tab twice. The first time it waits for the device, so only the main thread's work counts. */
async function changeTabs(
  current: Visit,
): Promise<Record<'first' | 'slowestFirst' | 'again' | 'slowestAgain', number>> {
  const { devtools } = current
  await openConsole(current)
  await devtools.send('Performance.enable')
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const first: number[] = []
  const again: number[] = []
  for (const { route } of STOCK_TABS) {
    const before = await mainThreadMs(current)
    await timeToOpen(current, route, isLoaded(route))
    first.push((await mainThreadMs(current)) - before)
  }
  for (const { route } of STOCK_TABS) again.push(await timeToOpen(current, route, isLoaded(route)))
  return {
    first: median(first),
    slowestFirst: Math.max(...first),
    again: median(again),
    slowestAgain: Math.max(...again),
  }
}

async function measureBrand({ browser, runs, build }: Bench, brand: string): Promise<[string, string, string][]> {
  const firmware = await build(brand)
  const english = await build(brand, { languages: ['en'] })
  const onReact = await build(brand, { runtime: 'react' })
  const login = (files: Files, locale?: string) =>
    medians(runs, () =>
      visit(browser, files, { locale }, async (current) => ({
        time: await loadLogin(current),
        bytes: bytesServed(current),
      })),
    )

  const [loginBytes, dashboardBytes] = await visit(browser, firmware.files, {}, async (current) => {
    await current.page.goto(current.url, { waitUntil: 'networkidle' })
    const before = bytesServed(current)
    await signIn(current.page)
    return [before, bytesServed(current)] as const
  })
  const floor = await login(floorPage(loginBytes))
  const overFloor = ({ time }: { time: number }) => `${ms(time)}, ${(time / floor.time).toFixed(2)} ×`
  const languages: [string, string, string][] = []
  for (const locale of ['en', 'de', 'fr', 'zh'])
    languages.push([`Login form, ${locale}`, '1.3 ×', overFloor(await login(firmware.files, locale))])
  const react = await login(onReact.files)
  const tabs = await medians(runs, () => visit(browser, firmware.files, {}, changeTabs))

  return [
    ['Whole image, bytes', '95,000', whole(sizeReport(firmware).total)],
    ['English-only image', '80,000', whole(sizeReport(english).total)],
    ['Bytes to the login form', '50,000', whole(loginBytes)],
    ['Bytes to a live dashboard', '55,000', whole(dashboardBytes)],
    ['The floor', '', `${ms(floor.time)}, ${whole(floor.bytes)} bytes`],
    ...languages,
    ['Login form on React, en', '', `${overFloor(react)}, ${whole(react.bytes)} bytes`],
    ['First visit to a tab: median, slowest', '100 ms', `${ms(tabs.first)}, ${ms(tabs.slowestFirst)}`],
    ['Return to a tab: median, slowest', '100 ms', `${ms(tabs.again)}, ${ms(tabs.slowestAgain)}`],
  ]
}

/** Bytes and times of each stock brand, against the floor and against the same console on React. */
export const speed: Part = async (bench) => {
  const table = [['Measure', 'Target', ...bench.brands]]
  for (const brand of bench.brands) {
    for (const [index, [measure, target, figure]] of (await measureBrand(bench, brand)).entries())
      table[index + 1] = [...(table[index + 1] ?? [measure, target]), figure]
  }
  return table
}
