import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen, openTab } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit', viewport: { width: 360, height: 800 } })

const DAY_MS = 86_400_000

// A period that is nearly over, so that the simulator's household has used more than this on any date.
const usedUpPlan = () => `
config console_usage 'console_usage'
	option allowance '2'
	option start_day '${new Date(Date.now() + 3 * DAY_MS).getUTCDate()}'
`

test('Home warns of a data plan that is used up, and of a backup connection in use', async ({ page, app }) => {
  const { files } = app.simulator
  const text = (words: string) => page.getByText(words).first()
  files['/etc/config/firewall'] += usedUpPlan()
  await app.open('/network/usage')
  await expect(text('of 2 GB used.')).toBeVisible()
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)

  await loadScreen(page, '/network/uplinks')
  await field(page, 'Skip a connection without internet').click()
  await button(page, 'Save').click()
  // Until the change is applied, a jump of the clock only starts polls that the save must then wait behind.
  await expect(text('Waiting for the router to answer again')).toBeVisible()
  await app.advanceUntil(() => text('Operation succeeded').isVisible())
  files['/var/run/mwan3track/wan/STATUS'] = 'offline'
  await app.advanceUntil(() => text('Cable (wan): No internet.').isVisible(), 6000)
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)

  await openTab(page, '/home')
  await expect(text('The backup 3G/4G/5G (wwan) is in use.')).toBeVisible()
  await expect(text('of 2 GB used.')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: 'Online' })).not.toContainText('Cable')
})
