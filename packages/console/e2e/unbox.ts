import type { Page } from '@playwright/test'
import { createDevice, ntpConfig, wifi2, wifi5 } from '../../console-kit/src/device'
import { openwrt } from '../../console-kit/src/openwrt'
import { webapi } from '../../console-kit/src/webapi'
import { type App, expect, expectNoSidewaysScroll } from './fixtures'
import { button, field, storedText } from './shell-controls'

export const PASSWORD = 'tide and harbour'

/** From the login page to the QR code, with the browser in Paris. Each step puts the cursor in its first field. */
export async function unbox(page: Page, app: App, username: string, password: string): Promise<void> {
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
