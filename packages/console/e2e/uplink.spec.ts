import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen } from './shell-controls'

test.use({ openwrt: 'renamed', brand: 'summit' })

test('a wrong key for the repeater is undone, and the queue keeps NAT acceleration off', async ({ page, app }) => {
  const before = { ...app.simulator.files }
  await app.open('/wifi/scan')
  await button(page, 'Scan').click()
  await button(page, 'Join: Flat 12').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('own WiFi on that band stops too')
  await field(dialog, 'Password').fill('mistyped-key')
  await button(dialog, 'Join').click()
  await app.advanceUntil(() => dialog.getByText('The other WiFi could not be joined').isVisible(), 2000)
  expect(app.simulator.files).toEqual(before)
  await button(dialog, 'Cancel').click()

  await loadScreen(page, '/network/sqm')
  await field(page, 'Enable').click()
  await field(page, 'Download').fill('90')
  await field(page, 'Upload').fill('9.5')
  await button(page, 'Save').click()
  await app.advanceUntil(() => page.getByRole('main').getByText('On', { exact: true }).isVisible(), 1000)
  await expectAccessible(page)
  await loadScreen(page, '/network/nat')
  await expect(page.getByRole('main').getByRole('link', { name: 'Less lag' }).last()).toBeVisible()
  await expect(field(page, 'Enable')).toBeDisabled()

  await page.setViewportSize({ width: 360, height: 800 })
  await loadScreen(page, '/advanced/netwatchdog')
  await expect(page.getByRole('main')).toContainText(/acts after 360 min.*8\.8\.8\.8\s*Answers/s)
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
})
