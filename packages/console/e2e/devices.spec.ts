import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, visit } from './shell-controls'

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true })

const lineOf = (page, name: string) => page.getByRole('main').getByRole('button', { name: new RegExp(`^${name}`) })

async function pauseFromHome(page, name: string, pause: string) {
  await page.getByRole('link', { name: 'Pause or limit a device' }).click()
  await lineOf(page, name).click()
  await button(page, pause).click()
}

test.describe('summit', () => {
  test.use({ brand: 'summit', openwrt: 'default', timezoneId: 'Europe/Berlin' })

  test('a tablet is named, and then paused until morning in three clicks from Home', async ({ page, app }) => {
    const dialog = page.getByRole('dialog')
    await app.open('/network/devices')
    await lineOf(page, 'tablet').click()
    await expect(dialog).toContainText('4.9 GB')
    await button(page, 'Set: Name').click()
    await field(page, 'Name').fill("Kids' tablet")
    await button(page, 'Save').click()
    await app.advanceUntil(() => button(page, 'Edit: Name').isVisible())
    await button(page, 'Close').click()

    await visit(page, '/home')
    await pauseFromHome(page, "Kids' tablet", 'Pause until 07:00')
    await app.advanceUntil(() => dialog.getByText('Offline until 07:00').isVisible())
    expect(app.simulator.files['/etc/config/firewall']).toMatch(/console_pause'\n\toption mac '02:00:00:00:01:04'/)
    await expectAccessible(page)
    await expectNoSidewaysScroll(page)
    await button(page, 'Close').click()
    await expect(lineOf(page, "Kids' tablet")).toContainText('Offline until 07:00')
  })
})

test.describe('haven', () => {
  test.use({ brand: 'haven' })

  test('a tablet is paused in three clicks from Home, and is found by its name to be resumed', async ({
    page,
    app,
  }) => {
    await app.open('/home')
    await pauseFromHome(page, 'tablet', 'Pause internet')
    await app.advanceUntil(() => button(page, 'Resume internet').isVisible(), 1000)

    await page.reload()
    await expect(lineOf(page, 'tablet')).toContainText('Paused')
    await expectAccessible(page)
    await expectNoSidewaysScroll(page)
    await lineOf(page, 'tablet').click()
    await button(page, 'Resume internet').click()
    await app.advanceUntil(() => page.getByRole('dialog').getByText('Online').isVisible(), 1000)
  })
})
