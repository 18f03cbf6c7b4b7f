// Prints the figures of docs/performance.md. Nothing here passes or fails.
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '../scripts/chromium'
import { STOCK_BRANDS } from '../scripts/stock-brands'
import { loadBrand } from '../src/brand/load-brand'
import { compileFirmware } from '../src/firmware/compile-firmware'
import { sizeReport } from '../src/firmware/size-report'
import { coldLoad, floorPage, idleRequests, median, tabChange } from './measure'

const RUNS = 5
const browser = await chromium.launch(chromiumOptions())
const row = (label: string, figure: string | number) =>
  console.log(`  ${label.padEnd(52)}${figure.toLocaleString('en')}`)

async function medianLoad(files: Map<string, Buffer>, locale: string) {
  const runs = []
  for (let run = 0; run < RUNS; run++) runs.push(await coldLoad(browser, files, locale))
  return { ms: median(runs.map(({ ms }) => ms)), bytes: median(runs.map(({ bytes }) => bytes)) }
}

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}; cold, 1.6 Mbit/s, 150 ms; medians of ${RUNS}`,
)
for (const name of STOCK_BRANDS) {
  const brand = await loadBrand(resolve(import.meta.dirname, '../../../themes', name))
  const firmware = await compileFirmware(brand)
  const { files } = firmware
  console.log(name)
  row('Whole image, gzip bytes', sizeReport(firmware).total)
  row('English-only image', sizeReport(await compileFirmware({ ...brand, languages: ['en'] })).total)

  const english = await medianLoad(files, 'en')
  const floor = await medianLoad(floorPage(english.bytes), 'en')
  const timing = ({ ms }: { ms: number }) => `${Math.round(ms)} ms, ${(ms / floor.ms).toFixed(2)} × the floor`
  row('Bytes to the login form', english.bytes)
  row('Bytes to a live dashboard', (await coldLoad(browser, files, 'en', 'dashboard')).bytes)
  row('Floor: as many bytes and a password box', `${Math.round(floor.ms)} ms`)
  row('Login form, en', timing(english))
  for (const locale of ['de', 'fr', 'zh']) row(`Login form, ${locale}`, timing(await medianLoad(files, locale)))
  const react = await medianLoad((await compileFirmware(brand, { runtime: 'react' })).files, 'en')
  row('The same console on React', `${timing(react)}, ${react.bytes.toLocaleString('en')} bytes`)

  const changes = await tabChange(browser, files)
  row(
    'Tab change at 4 × CPU slowdown: median, slowest',
    `${Math.round(median(changes))} ms, ${Math.round(Math.max(...changes))} ms`,
  )
  const { visible, hidden } = await idleRequests(browser, files)
  row('Requests per minute on an idle Home', visible)
  row('In a hidden tab', hidden)
}
await browser.close()
