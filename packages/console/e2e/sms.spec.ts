import { readFileSync } from 'node:fs'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field } from './shell-controls'

test.use({ openwrt: '5g-home', brand: 'summit' })

test('a new message leads from Home to its conversation, which is answered and exported', async ({ page, app }) => {
  const store = app.simulator.sms.wwan
  const number = '+15555550142'
  const text = `It's "up" again 🎉 مرحبا`
  store.messages.push({ number, text: `=${'long'.repeat(30)}\n你好`, time: '2099-01-01T12:00:00Z' })
  await app.open('/home')
  const news = page.getByText('New SMS: 2')
  await news.locator('..').getByRole('link').click()

  await page.locator('summary', { hasText: number }).click()
  await button(page, 'Reply').click()
  await page.keyboard.insertText(text)
  expect(await page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]))).not.toContain('again')
  await page.getByRole('region', { name: 'Write an SMS' }).getByRole('button', { name: 'Send' }).click()
  await expect(page.getByRole('checkbox', { name: /again 🎉.*Sent/ })).toBeVisible()
  expect(store.delivered).toEqual([{ number, text }])
  await expect(page.getByText('New SMS: 1')).toHaveCount(1)

  await field(page, 'Code').fill('*100#')
  await page.keyboard.press('Enter')
  await expect(page.getByText('1 Balance')).toBeVisible()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"'${number}","Received","'=long`)

  await page.setViewportSize({ width: 360, height: 800 })
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
})
