import type { Page } from '@playwright/test'
import { expect, save, test } from './fixtures'

const field = (page: Page, name: string) => page.getByRole('main').locator('form').getByLabel(name, { exact: true })

test('WAN keeps a static address, then dials PPPoE', async ({ page, app }) => {
  await app.open('/network/wan')
  await field(page, 'Protocol').selectOption('static')
  await field(page, 'IP address').fill('203.0.113.40')
  await field(page, 'First DNS').fill('192.0.2.53')
  await save(page)
  await page.reload()
  await expect(field(page, 'IP address')).toHaveValue('203.0.113.40')
  await expect(field(page, 'First DNS')).toHaveValue('192.0.2.53')
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('203.0.113.40')

  await field(page, 'Protocol').selectOption('pppoe')
  await field(page, 'Username').fill('line@example.net')
  await field(page, 'Password').fill('wrong')
  await page.keyboard.press('Enter')
  await expect(page.getByText('PPPoE · Connecting…')).toBeVisible()
  await app.advanceUntil(() => page.getByText('PPPoE failed.').isVisible(), 8000)

  await field(page, 'Password').fill('broadband')
  await page.keyboard.press('Enter')
  await app.advanceUntil(() => page.getByText('198.51.100.77').isVisible())
  await page.reload()
  await expect(field(page, 'Username')).toHaveValue('line@example.net')
})

test('both cellular tabs keep their settings', async ({ page, app }) => {
  await app.open('/network/net_type')
  await field(page, 'Country').selectOption('FR')
  await field(page, 'ISP').selectOption('SFR')
  await save(page)
  await page.reload()
  await expect(field(page, 'ISP')).toHaveValue('SFR')
  await expect(field(page, 'APN')).toHaveValue('sl2sfr')
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('dBm')

  await page.goto(`${app.url}#/network/sims`)
  await field(page, 'Preferred SIM').selectOption('SIM 2')
  await field(page, 'Switch SIM on disconnect').click()
  await save(page)
  await page.reload()
  await expect(field(page, 'Preferred SIM')).toHaveValue('2')
  await expect(field(page, 'Switch SIM on disconnect')).toBeChecked()
})

test('IPv6, IMEI and TTL keep their settings', async ({ page, app }) => {
  await app.open('/network/ipv6')
  await field(page, 'WAN mode').selectOption('static')
  await field(page, 'IP address').fill('2001:db8::2/64')
  await field(page, 'Gateway').fill('fe80::1')
  await save(page)
  await page.reload()
  await expect(field(page, 'IP address')).toHaveValue('2001:db8::2/64')

  await page.goto(`${app.url}#/network/imei`)
  await field(page, 'IMEI').fill('001010000000008')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Change IMEI' }).click()
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  await page.reload()
  await expect(field(page, 'IMEI')).toHaveValue('001010000000008')

  await page.goto(`${app.url}#/network/ttl`)
  await field(page, 'Enable').click()
  await field(page, 'Value').fill('65')
  await save(page)
  await page.reload()
  await expect(field(page, 'Value')).toHaveValue('65')
})
