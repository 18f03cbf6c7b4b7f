import type { Page } from '@playwright/test'
import { expect, expectAccessible, save, test } from './fixtures'

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last()

test('a page that was not loaded from the old LAN address stays put and reads back', async ({ page, app }) => {
  await app.open('/network/lan')
  const url = page.url()
  await field(page, 'IP address').fill('192.168.8.1')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toContainText('http://192.168.8.1/')

  // While the router is silent, the time at which a page on the old address would leave goes by.
  app.simulator.faults = { drop: 'before', only: ['get_web_msg'] }
  await button(page, 'Change LAN').click()
  const progress = page.getByRole('dialog', { name: 'LAN reconfiguring, please wait' })
  await expect(progress.getByRole('link')).toHaveAttribute('href', 'http://192.168.8.1/')
  await app.advance(95_000)
  await expect(progress).toBeVisible()

  app.simulator.faults = {}
  await app.advanceUntil(() => page.getByText('Operation succeeded').isVisible())
  await expect(page).toHaveURL(url)
  await page.reload()
  await expect(field(page, 'IP address')).toHaveValue('192.168.8.1')
})

test('a page that was loaded from the old LAN address follows the router to the new one', async ({ page, app }) => {
  async function moveTo(address: string) {
    await field(page, 'IP address').fill(address)
    await button(page, 'Save').click()
    await button(page, 'Change LAN').click()
  }
  await app.open('/network/lan')
  await moveTo('192.0.2.1')
  await app.advanceUntil(() => page.getByText('Operation succeeded').isVisible())

  await app.serveAs('http://192.0.2.1:8080')
  await app.serveAs('http://198.51.100.1:8080')
  await page.goto('http://192.0.2.1:8080/#/network/lan')
  await app.signIn()
  // The old address falls silent with the change.
  app.simulator.faults = { drop: 'before', only: ['get_web_msg'] }
  await moveTo('198.51.100.1')
  const target = 'http://198.51.100.1:8080/#/network/lan'
  const progress = page.getByRole('dialog', { name: 'LAN reconfiguring, please wait' })
  await expect(progress.getByRole('link')).toHaveAttribute('href', target)
  await page.route('http://192.0.2.1:8080/**', (route) => route.abort())
  app.simulator.faults = {}

  await app.advanceUntil(async () => page.url().startsWith('http://198.51.100.1:8080/'), 20_000)
  await app.signIn()
  await expect(page).toHaveURL(target)
  await expect(field(page, 'IP address')).toHaveValue('198.51.100.1')
})

test('DHCP keeps its pool, its lease time and a reserved lease', async ({ page, app }) => {
  await app.open('/network/dhcp')
  await field(page, 'Start').fill('50')
  await field(page, 'Lease time').fill('90')
  await field(page, 'Unit').selectOption('m')
  await button(page, 'Save').click()
  await expect(page.getByText('Modified successfully')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Current leases' })).toContainText('192.168.1.52')
  await button(page, 'Reserve: nas').click()
  await expect(button(page, 'Reserved: nas')).toBeFocused()

  await page.reload()
  await expect(page.getByText('192.168.1.50 – 192.168.1.250')).toBeVisible()
  await expect(field(page, 'Lease time')).toHaveValue('90')
  await expect(field(page, 'Unit')).toHaveValue('m')
  await expect(page.getByRole('table', { name: 'Static leases' })).toContainText('192.168.1.52')
})

test('a static route is kept', async ({ page, app }) => {
  await app.open('/network/router')
  await button(page, 'Add rule').click()
  await field(page, 'Interface').selectOption('wan')
  await field(page, 'Host or network IP').fill('198.51.100.0')
  await save(page, page.getByRole('dialog'))
  await page.reload()
  await expect(page.getByRole('row', { name: /WAN.*198\.51\.100\.0/ })).toBeVisible()
})

test('a terminal is found, stays blocked, and is unblocked', async ({ page, app }) => {
  await app.open('/network/terminal')
  await page.getByRole('searchbox').last().fill('phone')
  await expect(page.getByRole('row')).toHaveCount(2)
  await button(page, 'Block: phone').click()
  await button(page, 'Block').click()
  await expect(button(page, 'Unblock: phone')).toBeVisible()
  await page.reload()
  await button(page, 'Unblock: phone').click()
  await expect(page.getByRole('row', { name: /phone/ })).toContainText('dBm')
})

test('QoS and NAT acceleration are kept, and each leads to the other', async ({ page, app }) => {
  const enable = page.getByRole('switch', { name: 'Enable' })
  const linkTo = (name: string) => page.getByText('cannot both be on').getByRole('link', { name })
  await app.open('/network/qos')
  await button(page, 'Add rule').click()
  await field(page, 'IP address or range').fill('192.168.1.10-20')
  await field(page, 'Upload').fill('128')
  await field(page, 'Download').fill('2048')
  await save(page, page.getByRole('dialog'))
  await enable.click()
  await expect(enable).toBeChecked()
  await page.reload()
  await expect(page.getByRole('table')).toContainText('192.168.1.10-192.168.1.20')
  await expect(enable).toBeChecked()

  await page.goto(`${app.url}#/network/nat`)
  await expect(linkTo('QoS')).toBeVisible()
  await expect(enable).toBeDisabled()
  await expectAccessible(page)
  await linkTo('QoS').click()
  await expect(enable).toBeChecked()
  await enable.click()
  await expect(enable).not.toBeChecked()

  await page.goto(`${app.url}#/network/nat`)
  await expect(page.getByText('Forwards traffic faster')).toBeVisible()
  await enable.click()
  await expect(enable).toBeChecked()
  await page.reload()
  await expect(enable).toBeChecked()
  await page.goto(`${app.url}#/network/qos`)
  await expect(linkTo('NAT acceleration')).toBeVisible()
})
