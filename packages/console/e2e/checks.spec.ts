import type { Page } from '@playwright/test'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen } from './shell-controls'

async function reserveAndAskToMove(page: Page, app) {
  await app.open('/network/dhcp')
  await button(page, 'Add lease').click()
  await field(page, 'Host name').fill('camera')
  await field(page, 'MAC address').fill('02:AA:00:00:00:01')
  await field(page, 'IP address').fill('192.168.1.20')
  await button(page, 'Save').click()
  await app.advanceUntil(() => reservation(page).isVisible())
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await loadScreen(page, '/network/lan')
  await field(page, 'IP address').fill('192.168.50.1')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toContainText('Static leases · camera · 192.168.1.20 → 192.168.50.20')
}

const reservation = (page: Page) =>
  page.getByRole('table', { name: 'Static leases' }).getByRole('row', { name: /camera/ })

for (const [name, openwrt, width] of [
  ['webapi', undefined, 1280],
  ['OpenWrt', 'default', 360],
] as const)
  test.describe(name, () => {
    test.use({ openwrt, viewport: { width, height: 800 } })

    test('a LAN move takes a reservation along', async ({ page, app }) => {
      await reserveAndAskToMove(page, app)
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)
      await button(page, 'Change LAN').click()
      await app.advanceUntil(() => page.getByText('Operation succeeded').isVisible())
      await loadScreen(page, '/network/dhcp')
      await expect(reservation(page)).toContainText('192.168.50.20')
      await expect(page.getByText('Not in force')).toHaveCount(0)
    })

    test('a reservation that is left behind is marked, and can follow later', async ({ page, app }) => {
      await reserveAndAskToMove(page, app)
      await field(page, 'Change them as shown').click()
      await button(page, 'Change LAN').click()
      await app.advanceUntil(() => page.getByText('Operation succeeded').isVisible())
      await loadScreen(page, '/network/dhcp')
      await expect(reservation(page)).toContainText('Not in force')
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)
      await button(page, 'Change them as shown').click()
      await app.advanceUntil(async () => !(await page.getByText('Not in force').count()))
      await expect(reservation(page)).toContainText('192.168.50.20')
    })
  })
