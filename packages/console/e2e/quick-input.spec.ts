import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { button, choose, field, heading, loadScreen, openTab } from './shell-controls'

// On a busy machine, the next key or click can come before the next frame. These tests hold every frame back.

async function holdFrames(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000)
}

const releaseFrames = (page: Page) => page.clock.runFor(100)

test('a refused form does not take the focus from the field that is being corrected', async ({ page, app }) => {
  await app.open('/')
  await choose(page, 'User', 'Change Password')
  await field(page, 'Old password').fill('admin')
  await field(page, 'New password').fill('12345')
  await field(page, 'Repeat new password').fill('12346')
  await holdFrames(page)
  await page.keyboard.press('Enter')
  await expect(field(page, 'Repeat new password')).toHaveAccessibleDescription(/inconsistent/)
  await field(page, 'New password').focus()
  await releaseFrames(page)
  await expect(field(page, 'New password')).toBeFocused()
})

test('a new screen does not take the focus from its first field', async ({ page, app }) => {
  await app.open('/')
  await loadScreen(page, '/wifi/5g')
  await loadScreen(page, '/wifi/2.4g')
  await holdFrames(page)
  await openTab(page, '/wifi/5g')
  await field(page, 'SSID').focus()
  await releaseFrames(page)
  await expect(field(page, 'SSID')).toBeFocused()
})

test('Escape closes a dropdown that has just opened', async ({ page, app }) => {
  await app.open('/')
  await holdFrames(page)
  await button(page, 'User').click()
  await expect(button(page, 'Logout')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Logout')).toBeHidden()
})

test('the sign-in leads on at once, and the search key works', async ({ page, app }) => {
  await page.goto(app.url)
  await expect(page).toHaveURL(/#\/login/)
  await holdFrames(page)
  await app.signIn()
  await expect(heading(page)).toHaveText('Home')
  await page.keyboard.press('Control+k')
  await expect(page.getByRole('dialog', { name: 'Search' })).toBeVisible()
})
