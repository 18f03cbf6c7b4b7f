import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen } from './shell-controls'

test.use({ openwrt: 'two-modems', brand: 'summit', viewport: { width: 360, height: 800 } })

test('on a phone: from Home to aiming, a lock that is undone, and the second modem', async ({ page, app }) => {
  const main = page.getByRole('main')
  const [modem, second] = app.simulator.modems
  await app.open('/home')
  const cards = page.getByRole('region', { name: '3G/4G/5G' })
  await expect(cards).toContainText([/5G 1.*Fair/, /5G 2.*Poor/])
  await expect(main).not.toContainText(modem.imei)
  for (const name of ['Signal and SIM', 'Settings']) {
    await cards.last().getByRole('link', { name }).click()
    await expect(page.getByRole('radio', { name: 'Module 2' })).toBeChecked()
    await page.goBack()
  }
  await cards.first().getByRole('link', { name: 'Signal and SIM' }).click()

  await button(page, 'Aim the antenna').click()
  await field(page, 'Tone').click()
  modem.cells[0].rsrp = -72
  await expect(page.getByRole('dialog')).toContainText(/Excellent.*Best so far: -7\d dBm/)
  await expectNoSidewaysScroll(page)
  await button(page, 'Close').click()
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)

  await field(page, 'n28').click()
  await button(page, 'Save').click()
  await expect(main).toContainText('The router is checking a change')
  await page.reload()
  await expect(main).toContainText('The router is checking a change')
  await app.advanceUntil(() => page.getByText('the router has undone it').isVisible(), 50_000)
  await expect(field(page, 'n28')).not.toBeChecked()

  await loadScreen(page, '/network/sims')
  await page.getByRole('radio', { name: 'Module 2' }).click()
  await button(page, 'Use SIM 2').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Use SIM 2' }).click()
  await app.advanceUntil(() => button(page, 'Use SIM 1').isVisible(), 4000)
  expect([modem.slot, second.slot]).toEqual([1, 2])
})
