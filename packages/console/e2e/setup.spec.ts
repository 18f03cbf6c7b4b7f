import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './fixtures'
import { button, field, visit } from './shell-controls'
import { PASSWORD, unbox } from './unbox'

test.use({ firstRun: true, viewport: { width: 360, height: 740 }, timezoneId: 'Europe/Paris' })

const checklist = (page: Page) => page.getByRole('region', { name: 'Checklist' })

test.describe('haven', () => {
  test.use({ brand: 'haven' })

  test('is unboxed in 7 clicks, and prints only the guest card', async ({ page, app }) => {
    await unbox(page, app, 'admin', 'admin')
    await expectAccessible(page)
    await button(page, 'Done').click()
    await expect(checklist(page)).toHaveText('The guest network is on.Switch off')
    await button(page, 'Switch off').click()
    await expect(checklist(page)).toHaveCount(0)

    await visit(page, '/system/setup')
    await button(page, 'New guest pass').click()
    await expect(page.getByRole('figure')).toContainText(/Guest.*\w{4}-\w{4}-\w{4}-\w{4}/)
    await expect(page.getByRole('main')).not.toContainText(/Valid until|at night/)
    await page.evaluate(() => Object.assign(window, { print() {} }))
    await button(page, 'Print').click()
    await page.emulateMedia({ media: 'print' })
    expect(await page.locator('body').innerText()).toBe(await page.getByRole('figure').innerText())
  })

  test('a skipped guide stays away, and the checklist asks for the password instead', async ({ page, app }) => {
    await app.open('/home')
    await button(page, 'Skip the guide').click()
    await expect(checklist(page)).toContainText('factory password')
    await page.context().clearCookies()
    await page.reload()
    await app.signIn()
    await button(checklist(page), 'Change Password').click()
    for (const label of ['New password', 'Repeat new password']) await field(page, label).fill(PASSWORD)
    await page.keyboard.press('Enter')
    await expect(checklist(page)).toHaveText('The guest network is on.Switch off')
  })
})

test.describe('summit', () => {
  test.use({ brand: 'summit', openwrt: 'default' })

  test('without a password is unboxed in 7 clicks, and Home tells of the night', async ({ page, app }) => {
    app.simulator.files['/etc/shadow'] = ''
    await unbox(page, app, 'root', '')
    await button(page, 'Done').click()
    await visit(page, '/system/setup')
    const inHours = (hours: number) =>
      page.evaluate((ms) => new Date(Date.now() + ms).toTimeString().slice(0, 5), hours * 3_600_000)
    await field(page, 'Enable').click()
    await field(page, 'Start').fill(await inHours(-2))
    await field(page, 'End').fill(await inHours(2))
    await expectAccessible(page)
    await button(page, 'Save').click()
    await button(page, 'WiFi off at night').click()
    await app.advanceUntil(() => page.getByText('Operation succeeded').isVisible(), 6000)
    await visit(page, '/home')
    await expect(page.getByText('Off for the night')).toHaveCount(2)
  })

  test('an account without a password is noticed, whatever was typed', async ({ page, app }) => {
    app.simulator.files['/etc/shadow'] = ''
    await page.goto(app.url)
    await app.signIn('a guess')
    await expect(field(page, 'New password')).toBeVisible()
  })
})
