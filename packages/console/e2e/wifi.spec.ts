import type { Page } from '@playwright/test'
import { expect, expectAccessible, save, test } from './fixtures'
import { openTab } from './shell-controls'

const field = (page: Page, label: string) => page.getByRole('main').getByLabel(label, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last()

test('each network keeps a new name and password', async ({ page, app }) => {
  test.slow()
  await app.open('/home')
  for (const tab of ['2.4g', '5g', 'visitor']) {
    await test.step(tab, async () => {
      await openTab(page, `/wifi/${tab}`)
      await field(page, 'SSID').fill('Café; 家')
      await field(page, 'Password').fill('a&b=c+d %20')
      await button(page, 'Save').click()
      await button(page, 'Change WiFi').click()
      await expect(page.getByText('Operation succeeded')).toBeVisible()
      await expect(page.getByText('Join the network again with:')).toContainText('a&b=c+d %20')
      await page.reload()
      await expect(field(page, 'SSID')).toHaveValue('Café; 家')
      await expect(field(page, 'Password')).toHaveValue('a&b=c+d %20')
      await expect(page.getByRole('img', { name: 'Scan to join' })).toBeVisible()
    })
  }
})

test('a value that is refused is brought back into view', async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 500 })
  await app.open('/wifi/2.4g')
  await page.getByText('Advanced', { exact: true }).click()
  await field(page, 'Channel').selectOption('13')
  await field(page, 'Country code').selectOption('US')
  await field(page, 'Channel').focus()
  await button(page, 'Save').dispatchEvent('click')
  await expect(field(page, 'Channel')).toHaveAccessibleDescription('This channel is not available in this country.')
  await expect(field(page, 'Channel')).toBeInViewport()
})

test('the signal mode is kept', async ({ page, app }) => {
  await app.open('/wifi/signal')
  await field(page, 'Low').check()
  await save(page)
  await page.reload()
  await expect(field(page, 'Low')).toBeChecked()
})

test('the repeater joins, is still linked after a reload, and leaves', async ({ page, app }) => {
  await app.open('/wifi/scan')
  await button(page, 'Scan').click()
  await button(page, 'Join: Upstairs').click()
  await field(page, 'Password').fill('good-neighbour')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.reload()
  await app.advanceUntil(() => page.getByText('198.51.100.37').isVisible())
  await button(page, 'Disconnect').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click()
  await expect(page.getByText('Off', { exact: true })).toBeVisible()
})

test('the mesh pairs a router, and keeps its switch', async ({ page, app }) => {
  await app.open('/wifi/wifison')
  await button(page, 'Pair a router').click()
  await app.advanceUntil(() => page.getByText('Garage').isVisible())
  await field(page, 'Enable').click()
  await button(page, 'Apply anyway').click()
  await expect(page.getByText('Garage')).toBeHidden()
  await page.reload()
  await expect(field(page, 'Enable')).toBeEnabled()
  await expect(field(page, 'Enable')).not.toBeChecked()
})
