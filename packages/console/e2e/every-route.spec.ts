import { STOCK_TABS } from '../src/features/tabs'
import { BRANDS, expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { liveIn } from './lived-in'
import { loadScreen } from './shell-controls'

const ROUTES = ['/home', ...STOCK_TABS.map(({ route }) => route)]
const SCANS = ['/wifi/scan', '/utils/investigate']
const WITH_RULES = [
  '/network/dhcp',
  '/network/router',
  '/network/qos',
  '/advanced/dispatch',
  '/advanced/parent',
  '/advanced/acl',
  '/service/dispatch',
]

// Between them, the runs cover light and dark and the longest words. The brands share out the routes, so that each
// is seen wide in one and narrow in the other.
const SETUPS = BRANDS.flatMap((brand, index) => [
  {
    brand,
    half: index,
    locale: index ? 'fr-FR' : 'en-GB',
    colorScheme: index ? 'dark' : 'light',
    viewport: { width: 1280, height: 800 },
  },
  {
    brand,
    half: 1 - index,
    locale: 'de-DE',
    colorScheme: index ? 'light' : 'dark',
    viewport: { width: 360, height: 800 },
  },
])

/** The words that run over two lines. */
const brokenWords = (titles: Element[]) =>
  titles.flatMap(({ firstChild: text }) =>
    [...(text?.nodeValue ?? '').matchAll(/\p{L}+/gu)]
      .filter(({ 0: word, index }) => {
        const range = new Range()
        range.setStart(text, index)
        range.setEnd(text, index + word.length)
        return range.getClientRects().length > 1
      })
      .map(([word]) => word),
  )

for (const { half, ...setup } of SETUPS) {
  test.describe(`${setup.brand}, ${setup.locale}, ${setup.colorScheme}, ${setup.viewport.width} px`, () => {
    test.use(setup)

    test('routes and their rule dialogs load, fit the window and pass axe', async ({ page, app }) => {
      test.setTimeout(600_000)
      expect(ROUTES).toHaveLength(48)
      await liveIn(app.simulator)
      await app.open('/home')
      await app.advance(10_000)
      const main = page.getByRole('main')
      const dialog = page.getByRole('dialog')
      const sections = new Set<string | undefined>()
      const editors: string[] = []

      async function inspect(except?: string) {
        await expect(main).not.toContainText(/undefined|NaN|\[object|\{\w+\}/)
        await expectNoSidewaysScroll(page)
        expect(await page.locator('h2').evaluateAll(brokenWords)).toEqual([])
        await expectAccessible(page, except)
      }

      const routes = ROUTES.filter((route, index) => route === '/home' || index % 2 === half)
      for (const route of routes) {
        await test.step(route, async () => {
          await loadScreen(page, route)
          await expect(main.getByRole('alert')).toHaveCount(0)
          for (const fold of await main.locator('summary').all()) await fold.click()
          if (SCANS.includes(route)) {
            await main.locator('[data-tone=primary]').click()
            await expect(main.getByRole('table')).toBeVisible()
          }
          // Within a section, only the screen changes.
          const section = route.split('/')[1]
          await inspect(sections.has(section) ? 'header, nav, footer' : undefined)
          sections.add(section)

          // A small desktop window leaves a table the least room.
          if (setup.viewport.width > 800 && (await main.getByRole('table').count())) {
            for (const width of [800, 1024, setup.viewport.width]) {
              await page.setViewportSize({ width, height: 800 })
              await expectNoSidewaysScroll(page)
            }
          }

          const edit = main.locator('td button[title]').first()
          if (!(await edit.count())) return
          editors.push(route)
          if (!(await edit.isVisible())) await main.locator('td [aria-expanded]').first().click()
          await edit.click()
          await expect(dialog).toBeVisible()
          await inspect()
          await page.keyboard.press('Escape')
        })
      }
      expect(editors).toEqual(routes.filter((route) => WITH_RULES.includes(route)))
    })
  })
}
