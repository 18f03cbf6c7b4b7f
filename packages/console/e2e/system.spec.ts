import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, save, test } from './fixtures'

const button = (page: Page, name: string) => page.getByRole('main').getByRole('button', { name, exact: true }).first()

async function pressAndConfirm(page: Page, name: string) {
  await button(page, name).click()
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
}

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
  return { name: file.suggestedFilename(), mimeType: '', buffer: await readFile(await file.path()) }
}

test('the time settings and the restart schedule are kept', async ({ page, app }) => {
  await app.open('/system/settings')
  await page.getByLabel('Time zone').selectOption({ label: '(UTC+08:00) Shanghai · China Standard Time' })
  await page.getByLabel('Preferred server').fill('ntp.example.com')
  await save(page, page.getByRole('region', { name: 'System time' }))
  await page.reload()
  await expect(page.getByLabel('Time zone')).toHaveValue('CST-8')
  await expect(page.getByLabel('Preferred server')).toHaveValue('ntp.example.com')

  await page.goto(`${app.url}#/system/reboot`)
  await expect(page.getByLabel('Time zone')).toBeHidden()
  await page.getByLabel('Enable').check()
  await page.getByLabel('Weekly').check()
  await page.getByLabel('Sun', { exact: true }).uncheck()
  await page.getByLabel('Time', { exact: true }).fill('04:05')
  await save(page)
  await page.reload()
  await expect(page.getByLabel('Time', { exact: true })).toHaveValue('04:05')
  await expect(page.getByLabel('Sat', { exact: true })).toBeChecked()
  await expect(page.getByLabel('Sun', { exact: true })).not.toBeChecked()
})

test('a downloaded backup brings the settings back after a factory reset', async ({ page, app }) => {
  async function signInAfter(result: string) {
    await app.advanceUntilReloaded()
    await expect(page.getByText(result)).toBeVisible()
    await app.signIn()
  }
  const server = page.getByLabel('Preferred server')

  await app.open('/system/settings')
  await server.fill('ntp.example.com')
  await save(page, page.getByRole('region', { name: 'System time' }))
  await page.goto(`${app.url}#/system/backup`)
  const backup = await download(page)
  expect(backup.name).toMatch(/^backup-VR-500-5G-[\d-]{10}\.tar\.gz$/)

  await pressAndConfirm(page, 'Reset')
  await signInAfter('Factory reset succeeded')
  await page.goto(`${app.url}#/system/settings`)
  await expect(server).toHaveValue('0.pool.ntp.org')

  await page.goto(`${app.url}#/system/backup`)
  await page.getByLabel('Backup file').setInputFiles({ ...backup, buffer: backup.buffer.subarray(0, -1) })
  await pressAndConfirm(page, 'Restore')
  await expect(page.getByText('The router refused this file.')).toBeVisible()
  await page.getByLabel('Backup file').setInputFiles(backup)
  await pressAndConfirm(page, 'Restore')
  await signInAfter('The backup is restored, including its login password.')
  await page.goto(`${app.url}#/system/settings`)
  await expect(server).toHaveValue('ntp.example.com')
})

test('a slow upload shows its progress, can be cancelled, and keeps its file', async ({ page, context, app }) => {
  const executed = () => app.simulator.requests.filter(({ operation }) => operation === 'sysupgrade_execute').length
  await app.open('/system/update')
  await page
    .getByLabel('Firmware file')
    .setInputFiles({ name: 'vr-3.0.0.img', mimeType: '', buffer: Buffer.alloc(3_000_000, 1) })
  const browser = await context.newCDPSession(page)
  const limitUpload = (uploadThroughput: number) =>
    browser.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    })

  await limitUpload(100_000)
  await pressAndConfirm(page, 'Upgrade')
  await expect(page.getByRole('main').getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d?$/)
  await button(page, 'Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  expect(executed()).toBe(0)

  await limitUpload(-1)
  await pressAndConfirm(page, 'Upgrade')
  await app.advanceUntil(() => page.getByText('The version is now 3.0.0.').isVisible())
  expect(executed()).toBe(1)
})

test('the log is paged, filtered, searched and downloaded, and the flow is refreshed', async ({ page, app }) => {
  await app.open('/system/log')
  await button(page, 'Next').click()
  await expect(page.getByRole('row').last()).toContainText('system started')
  await page.getByRole('radio', { name: 'System' }).check()
  await page.getByRole('main').getByRole('searchbox').fill('logged in')
  await expect(page.getByRole('row')).toHaveCount(2)
  const csv = (await download(page)).buffer.toString()
  expect(csv.split('\r\n').slice(1)).toEqual([expect.stringMatching(/"System","admin logged in"$/), ''])

  await page.goto(`${app.url}#/system/flow`)
  await expect(page.getByRole('table', { name: 'Per day' }).getByRole('meter')).toHaveCount(14)
  await button(page, 'Refresh').click()
  await expect(page.getByRole('log')).toHaveText(/counted.+counted/s)
})
