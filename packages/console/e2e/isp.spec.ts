import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Locator } from '@playwright/test'
import { loadBrand } from '../src/brand/load-brand'
import { STOCK_TABS } from '../src/features/tabs'
import { compileFirmware } from '../src/firmware/compile-firmware'
import { expect, expectNoSidewaysScroll, test } from './fixtures'
import { liveIn } from './lived-in'
import { loadScreen } from './shell-controls'
import { measureOrder } from './visual-order'

const EXAMPLE = resolve(import.meta.dirname, '../../../examples/isp')
const FOLDER = join(tmpdir(), `right-to-left-${process.pid}`)
const ROUTES = ['/home', ...STOCK_TABS.map(({ route }) => route)]
const SCANS = ['/wifi/scan', '/utils/investigate']

// The example's Arabic on every stock tab. Where it has no text, English stands in, which must keep its order too.
const BRAND = {
  name: 'Faro',
  logo: join(EXAMPLE, 'logo.svg'),
  colors: { accent: '#1d4f91' },
  languages: ['en', 'ar'],
  translations: { ar: join(EXAMPLE, 'ar.json') },
}

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(FOLDER, path)), { recursive: true })
  writeFileSync(join(FOLDER, path), content)
}

const leftOf = async (locator: Locator) => Number((await locator.first().boundingBox())?.x)

test.use({ brand: join(FOLDER, 'www'), locale: 'ar' })

test.beforeAll(async () => {
  test.setTimeout(300_000)
  write('brand.ts', `export default ${JSON.stringify(BRAND)}`)
  for (const [path, content] of (await compileFirmware(await loadBrand(FOLDER))).files) write(`www/${path}`, content)
})

test.afterAll(() => rmSync(FOLDER, { recursive: true }))

test('every route is mirrored in Arabic, fits the window and keeps its values in order', async ({ page, app }) => {
  test.setTimeout(300_000)
  await liveIn(app.simulator)
  await app.open('/home')
  await app.advance(10_000)
  const main = page.getByRole('main')
  expect(await leftOf(page.locator('nav'))).toBeGreaterThan(await leftOf(main))
  await expect(main.locator('svg:has(polyline)')).toHaveCSS('direction', 'ltr')

  const seen: string[] = []
  async function inspect(route: string) {
    const { ordered, jumbled } = await page.evaluate(measureOrder)
    expect.soft(jumbled, route).toEqual([])
    seen.push(...ordered)
    await expectNoSidewaysScroll(page)
  }

  for (const route of ROUTES) {
    await loadScreen(page, route)
    await main.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)))
    if (SCANS.includes(route)) {
      await main.locator('[data-tone=primary]').click()
      await expect(main.getByRole('table')).toBeVisible()
    }
    // Each route is seen at both widths, and starts at the one where the last ended.
    await inspect(route)
    await page.setViewportSize({ width: page.viewportSize()?.width === 360 ? 1280 : 360, height: 800 })
    await inspect(route)

    const edit = main.locator('td button[title]').first()
    if (!(await edit.count())) continue
    await edit.dispatchEvent('click')
    await expect(page.getByRole('dialog')).toBeVisible()
    await inspect(route)
    await page.keyboard.press('Escape')
  }
  const kinds = [/^02:A4:00:00:00:10$/, /^-\d+ dBm$/, /^192.168.1.100-192.168.1.200$/, /^1–65535$/, /^input 02:A4:/]
  expect(kinds.filter((kind) => !seen.some((value) => kind.test(value)))).toEqual([])

  await page.goto(`${app.url}?language=en`)
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr')
})
