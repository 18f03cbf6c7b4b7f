import { SCREENS } from '../src/screens/all'
import { BRANDS, expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'

const ROUTES = ['/home', ...SCREENS.map(({ route }) => route)]

// Between them, the two runs of each brand cover light and dark, wide and narrow, and the longest words.
const SETUPS = BRANDS.flatMap((brand, index) => [
  {
    brand,
    locale: index ? 'fr-FR' : 'en-GB',
    colorScheme: index ? 'dark' : 'light',
    viewport: { width: 1280, height: 800 },
  },
  { brand, locale: 'de-DE', colorScheme: index ? 'light' : 'dark', viewport: { width: 360, height: 800 } },
])

for (const setup of SETUPS) {
  test.describe(`${setup.brand}, ${setup.locale}, ${setup.colorScheme}, ${setup.viewport.width} px`, () => {
    test.use(setup)

    test('every route loads, fits the window and passes axe', async ({ page, app }) => {
      test.setTimeout(300_000)
      expect(ROUTES).toHaveLength(48)
      await app.open('/home')
      const main = page.getByRole('main')
      for (const route of ROUTES) {
        await test.step(route, async () => {
          await page.goto(`${app.url}#${route}`)
          await expect(page.locator(`nav [aria-current][href="#${route}"]`).first()).toBeAttached()
          await expect(main.locator('section').first()).toBeVisible()
          await expect(main.locator('[aria-busy=true]')).toHaveCount(0)
          await expect(main.getByRole('alert')).toHaveCount(0)
          await expect(main).not.toContainText(/undefined|NaN|\[object|\{\w+\}/)
          await expectNoSidewaysScroll(page)
          await expectAccessible(page)
        })
      }
    })
  })
}
