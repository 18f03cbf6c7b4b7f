import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit', viewport: { width: 360, height: 800 } })

test('Home warns of a data plan that is used up, and of a backup connection in use', async ({ page, app }) => {
  const shows = (text: string) => app.advanceUntil(() => page.getByText(text).first().isVisible())
  const form = (name: string) => page.getByRole('region', { name, exact: true })
  await app.open('/network/usage')
  await field(page, 'Allowance').fill('2')
  await form('Data plan').getByRole('button', { name: 'Save' }).click()
  await shows('Operation succeeded')
  await form('Correction').getByRole('textbox').fill('2,5')
  await form('Correction').getByRole('button', { name: 'Save' }).click()
  await app.advanceUntil(() => form('Correction').getByText('Operation succeeded').isVisible())
  await shows('of 2 GB used.')
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)

  await loadScreen(page, '/network/uplinks')
  await field(page, 'Skip a connection without internet').click()
  await button(page, 'Save').click()
  await shows('Operation succeeded')
  app.simulator.files['/var/run/mwan3track/wan/STATUS'] = 'offline'
  await shows('Cable (wan): No internet.')
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)

  await loadScreen(page, '/home')
  await shows('The backup 3G/4G/5G (wwan) is in use.')
  await shows('of 2 GB used.')
  await expect(page.getByRole('listitem').filter({ hasText: 'Online' })).not.toContainText('Cable')
})
