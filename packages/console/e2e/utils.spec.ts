import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'

test('diagnostics traces a route', async ({ page, app }) => {
  await app.open('/utils/diagnostics')
  await page.getByLabel('Network tool').selectOption('traceroute')
  await page.getByLabel('IP address or domain name').fill('example.com')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('log')).toContainText('traceroute to example.com')
  await page.getByLabel('IP address or domain name').fill('example.org')
  await expect(page.getByRole('log')).toContainText('traceroute to example.com')
})

test('the survey scans both bands on a phone', async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await app.open('/utils/investigate')
  await page.getByRole('button', { name: 'Scan' }).click()
  await expect(page.getByText('Quietest channel: 11')).toBeVisible()
  await app.advance(3000)
  await page.getByLabel('5.8G').check()
  await page.getByRole('button', { name: 'Scan' }).click()
  await expect(page.getByText('Quietest channel: 44')).toBeVisible()
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
})

test.describe('with one radio', () => {
  test.use({ profile: '2.4g-only' })

  test('the survey offers no 5.8G', async ({ page, app }) => {
    await app.open('/utils/investigate')
    await page.getByRole('button', { name: 'Scan' }).click()
    await expect(page.getByRole('table')).toContainText('Upstairs')
    await expect(page.getByLabel('5.8G')).toHaveCount(0)
  })
})
