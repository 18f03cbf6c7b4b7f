import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '../scripts/chromium'
import { expect, test } from './fixtures'
import { meddle } from './meddle'
import { choose } from './shell-controls'

const WIFI_KEY = 'a-key-to-look-for'

test('a profile on disk holds neither the password nor the WiFi key afterwards', async ({ app }, testInfo) => {
  meddle(app.simulator, async (operation, forward) =>
    operation === 'getWiFi2' ? Response.json({ ...(await (await forward()).json()), key: WIFI_KEY }) : forward(),
  )
  const profile = testInfo.outputPath('profile')
  // Routing a request would switch the cache off. The page's policy keeps it from other hosts.
  const browser = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), locale: 'en-GB' })
  const page = await browser.newPage()
  await page.goto(`${app.url}#/wifi/2.4g`)
  await page.locator('[autocomplete=username]').fill('admin')
  await page.locator('[autocomplete=current-password]').fill('admin')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Password', { exact: true })).toHaveValue(WIFI_KEY)
  await choose(page, 'User', 'Logout')
  await expect(page.getByText('Logout successful')).toBeVisible()
  await browser.close()

  const files = readdirSync(profile, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const holding = (text: string) =>
    files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text)).map(({ name }) => name)
  expect(holding('/assets/app-'), 'the cache was in use').not.toEqual([])
  expect([holding('password=admin'), holding(WIFI_KEY)]).toEqual([[], []])
})

test('a logout clears every other tab at once, without blaming inactivity', async ({ page, context, app }) => {
  await app.open('/home')
  const other = await context.newPage()
  await other.goto(`${app.url}#/wifi/2.4g`)
  await expect(other.getByRole('img', { name: /Scan/ })).toBeVisible()
  // Only the message between the tabs can tell it now.
  meddle(app.simulator, (operation, forward) => (operation === 'logout' ? Response.json({ code: '1' }) : forward()))
  await choose(page, 'User', 'Logout')
  await expect(other.locator('[autocomplete=username]')).toBeVisible()
  await expect(other.getByRole('img', { name: /Scan/ })).toHaveCount(0)
  await expect(other.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByText('The router has not confirmed the logout.')).toBeVisible()
})
