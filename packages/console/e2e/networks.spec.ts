import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, openRows } from './shell-controls'

test.use({ openwrt: 'tri-band', brand: 'summit' })

for (const [width, colorScheme] of [
  [1280, 'light'],
  [360, 'dark'],
] as const)
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme })

    test('one save gives four radios a new password, which the QR code then shows', async ({ page, app }) => {
      const before = app.simulator.files['/etc/config/wireless']
      await app.open('/wifi/networks')
      await expect(page.getByText('On the air')).toHaveCount(4)
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)

      await openRows(page)
      await button(page, 'Edit: Harbour').click()
      await field(page, 'Password').fill('a new password')
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)
      await button(page, 'Save').click()
      await button(page, 'Change WiFi').click()
      await app.advanceUntil(() => page.getByText('Operation succeeded').first().isVisible())
      expect(app.simulator.files['/etc/config/wireless']).toBe(before.replaceAll('harbour lights', 'a new password'))

      await button(page, 'QR code: Harbour').click()
      await expect(page.getByRole('dialog')).toContainText('a new password')
      await expectAccessible(page)
    })
  })

test('a smart-home network is added on 2.4 GHz, and its removal leaves every file as it was', async ({ page, app }) => {
  const before = { ...app.simulator.files }
  const row = page.getByRole('row', { name: /Things/ })
  await app.open('/wifi/networks')
  await button(page, 'Add network').click()
  await page.getByRole('radio', { name: 'Smart home' }).check()
  await field(page, 'SSID').fill('Things')
  await field(page, 'Password').fill('correct horse')
  await button(page, 'Save').click()
  await app.advanceUntil(() => page.getByText('Operation succeeded').first().isVisible())
  await expect(row).toContainText(/Smart home2\.4 GHzWPA2-PSK/)
  expect(app.simulator.files['/etc/config/firewall']).toContain('smarthome')

  await button(page, 'Delete: Things').click()
  await button(page, 'Delete').click()
  await app.advanceUntil(async () => !(await row.count()))
  expect(app.simulator.files).toEqual(before)
})

test('a band page names the other networks, and leads to the 6 GHz radio', async ({ page, app }) => {
  await app.open('/wifi/5g')
  const others = page.getByRole('region', { name: 'Other networks' })
  await expect(others).toContainText('6 GHz')
  await expectAccessible(page)
  await others.getByRole('link').click()
  await button(page, 'Edit: 6 GHz').click()
  await field(page, 'Bandwidth').selectOption('320')
  await button(page, 'Save').click()
  await app.advanceUntil(() => page.getByRole('listitem').getByText('320 MHz').isVisible())
  expect(app.simulator.files['/etc/config/wireless']).toContain('EHT320')
})
