import { aclOf } from '../../console-kit/src/manifests'
import { folderOf } from '../scripts/stock-brands'
import { loadBrand } from '../src/brand/load-brand'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, choose, field, loadScreen } from './shell-controls'
import { PASSWORD, unbox } from './unbox'

test.use({
  brand: 'cirrus',
  openwrt: '5g-home',
  // Only what its package grants.
  acl: async ({ brand }, use) => use(aclOf((await loadBrand(folderOf(brand))).selection.features)),
  firstRun: true,
  viewport: { width: 360, height: 740 },
  timezoneId: 'Europe/Paris',
})

// This image holds only parts of the features behind these jobs, so only the image itself shows that they are whole.
test('a household sets cirrus up, and does its jobs without the tabs that it omits', async ({ page, app }) => {
  const dialog = page.getByRole('dialog').last()
  await unbox(page, app, 'root', 'admin')
  await button(page, 'Done').click()

  await expect(page.getByRole('region', { name: 'Mobile internet' })).toContainText('Fair')
  await expect(page.locator('body')).not.toContainText(/CPU|Load|MAC|(\w\w:){5}/)
  await expect(page.locator('nav > a')).toHaveText(['Home', 'Internet', 'WiFi', 'Devices', 'Security', 'System'])

  await page.getByRole('link', { name: 'Pause or limit a device' }).click()
  await page.getByRole('button', { name: /^tablet/ }).click()
  for (const [open, save, done] of [
    ['Set: Bedtime', 'Save', 'Edit: Bedtime'],
    ['Set: Speed limit', 'Save', 'Edit: Speed limit'],
    ['Make reachable: Reachable from outside', 'Make reachable', 'Stop: Reachable from outside'],
  ]) {
    await button(page, open).click()
    await button(dialog, save).click()
    await app.advanceUntil(() => button(page, done).isVisible(), 6000)
  }
  await button(page, 'Close').click()
  expect(app.simulator.files['/etc/config/dhcp']).toContain("option mac '02:00:00:00:01:04'")
  expect(app.simulator.files['/etc/config/firewall']).toMatch(/start_time '21:00:00'/)

  await loadScreen(page, '/utils/help')
  await expect(page.getByText('Your internet works.')).toBeVisible()
  await expect(page.getByRole('main')).toContainText('A rule of yours slows tablet.')
  await page.getByRole('button', { name: /^Undo: Name: tablet-3074/ }).click()
  await button(dialog, 'Undo').click()
  await app.advanceUntil(() => page.getByText('Undone').isVisible(), 6000)
  expect(app.simulator.files['/etc/config/firewall']).not.toContain('tablet-3074')

  for (const route of ['/network/modem', '/network/usage', '/network/sms', '/network/net_type', '/wifi/5g', '/home']) {
    await loadScreen(page, route)
    await expect(page.getByRole('alert'), route).toHaveCount(0)
    await expectNoSidewaysScroll(page)
  }
  await expectAccessible(page)
})

test.describe('once it is set up', () => {
  test.use({ firstRun: false })

  test('the owner changes the APN and the password, and restarts the router', async ({ page, app }) => {
    const dialog = page.getByRole('dialog').last()
    await app.open('/network/net_type')
    await field(page, 'APN').fill('home.example')
    await button(page, 'Save').click()
    await app.advanceUntil(() => page.getByText('Saved', { exact: true }).isVisible(), 6000)
    expect(app.simulator.files['/etc/config/network']).toContain("option apn 'home.example'")

    await choose(page, 'User', 'Change Password')
    await field(page, 'Old password').fill('admin')
    for (const label of ['New password', 'Repeat new password']) await field(page, label).fill(PASSWORD)
    await page.keyboard.press('Enter')
    await expect(page.getByText('Password updated')).toBeVisible()

    await choose(page, 'System', 'Reboot')
    await button(dialog, 'Reboot').click()
    await app.advanceUntilReloaded()
    await app.signIn(PASSWORD)
    await expect(page.getByText('Restart successful')).toBeVisible()
  })
})
