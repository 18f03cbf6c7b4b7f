import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { button, field, openTab, visit } from './shell-controls'

const EDITED = '/wifi/5g'

const expectAt = (page: Page, route: string) => expect.poll(() => new URL(page.url()).hash).toBe(`#${route}`)

async function stay(page: Page) {
  await button(page.getByRole('dialog'), 'Cancel').click()
  await expectAt(page, EDITED)
  await expect(field(page, 'SSID')).toHaveValue('Workshop')
}

test.beforeEach(async ({ page, app }) => {
  await app.open('/network/lan')
  await openTab(page, '/wifi/2.4g')
  await openTab(page, EDITED)
  await field(page, 'SSID').fill('Workshop')
})

for (const [name, interlude] of Object.entries<(page: Page) => Promise<unknown>>({
  'Back and Cancel': (page) => page.goBack().then(() => stay(page)),
  'a link and Cancel': (page) => visit(page, '/home').then(() => stay(page)),
  'two steps back and Cancel': (page) => page.evaluate(() => history.go(-2)).then(() => stay(page)),
  'a link to the same page, Back and Cancel': async (page) => {
    await page.locator(`nav [href="#${EDITED}"]`).click()
    await page.goBack()
    await stay(page)
  },
  'a reload, Back and Cancel': async (page) => {
    page.once('dialog', (question) => question.accept())
    await page.reload()
    await expect(button(page, 'Discard changes')).toBeVisible()
    await page.goBack()
    await stay(page)
  },
})) {
  test(`after ${name}, Back and Leave lead to the page before`, async ({ page }) => {
    await interlude(page)
    await page.goBack()
    await button(page, 'Leave page').click()
    await expect(page.locator('nav [aria-current]')).toHaveAttribute('href', '#/wifi/2.4g')
    await page.goBack()
    await expectAt(page, '/network/lan')
  })
}
