import type { Page } from '@playwright/test'
import { createDevice, ntpConfig, wifi2, wifi5 } from '../../console-kit/src/device'
import { openwrt } from '../../console-kit/src/openwrt'
import { webapi } from '../../console-kit/src/webapi'
import { type App, expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, storedText, visit } from './shell-controls'

test.use({ firstRun: true, viewport: { width: 360, height: 740 }, timezoneId: 'Europe/Paris' })

const PASSWORD = 'tide and harbour'

const checklist = (page: Page) => page.getByRole('region', { name: 'Checklist' })

/** From the login page to the QR code. Each step puts the cursor in its first field. */
async function unbox(page: Page, app: App, username: string, password: string) {
  const step = (name: string) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
  await page.goto(app.url)
  await field(page, 'Username').fill(username)
  await field(page, 'Password').fill(password)
  const clicks = await page.evaluateHandle(() => {
    const counter = { count: 0 }
    addEventListener('click', () => counter.count++, true)
    return counter
  })
  await button(page, 'Log in').click()

  await expect(field(page, 'New password')).toBeFocused()
  await page.keyboard.type(PASSWORD)
  await field(page, 'Repeat new password').fill(PASSWORD)
  await button(page, 'Next').click()
  await expect(page.getByText('The internet works')).toBeVisible()
  await expect(page.locator('main :is(input, select)')).toHaveCount(0)
  await button(page, 'Next').click()
  await expect(field(page, 'WiFi name')).toBeFocused()
  await page.keyboard.type('Harbour')
  await button(page, 'Generate').click()
  const key = await field(page, 'WiFi password').inputValue()
  await expectNoSidewaysScroll(page)
  await button(page, 'Next').click()
  await expect(field(page, 'Country')).toHaveValue('FR')
  await button(page, 'Next').click()
  await step('Summary')
  await expect(page.getByRole('main')).toContainText(key)
  await button(page, 'Apply').click()
  await app.advanceUntil(() => page.getByText('The router is set up').isVisible(), 6000)
  await expect(page.getByRole('img', { name: 'Scan to join' })).toBeVisible()
  expect(await clicks.evaluate(({ count }) => count)).toBe(7)
  await expectNoSidewaysScroll(page)
  expect(await storedText(page)).not.toMatch(new RegExp(`${key}|tide`))

  const { fetch } = app.simulator
  const device = createDevice({
    backend: username === 'root' ? openwrt({ url: '/', fetch }) : webapi({ url: '/cgi-bin', fetch }),
  })
  await expect(device.signIn({ username, password: 'admin' })).rejects.toThrow('rejected')
  await device.signIn({ username, password: PASSWORD })
  for (const band of [wifi2, wifi5])
    expect(await device.read(band)).toMatchObject({
      enabled: true,
      ssid: 'Harbour',
      password: key,
      encryption: 'wpa2',
      country: 'FR',
    })
  expect((await device.read(ntpConfig)).timeZone).toBe('CET-1CEST,M3.5.0,M10.5.0/3')
}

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
