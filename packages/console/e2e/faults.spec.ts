import type { Page } from '@playwright/test'
import { type App, expect, save, test } from './fixtures'
import { countOf, hold, meddle } from './meddle'
import { button, choose, field, heading, visit } from './shell-controls'

const FILTER = '/advanced/url_filter'
const sites = (page: Page) => field(page, 'Sites')
const image = { name: 'vr-2.4.1.bin', mimeType: '', buffer: Buffer.alloc(2_000_000, 1) }

async function pressAndConfirm(page: Page, name: string) {
  await button(page.getByRole('main'), name).click()
  await button(page.getByRole('dialog'), name).click()
}

test('a double click saves once, and does not answer the question that it raises', async ({ page, app }) => {
  await app.open(FILTER)
  await sites(page).fill('a.example')
  await button(page, 'Save').hover()
  await page.mouse.down()
  await page.mouse.up()
  // The worst case: the router has answered before the second click lands.
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  async function secondClick(name: string) {
    await button(page, name).hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  }
  await secondClick('Save')
  await sites(page).fill('b.example')
  await button(page, 'Save').dblclick()
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  expect(countOf(app.simulator, 'set_url_filter')).toBe(2)

  await choose(page, 'System', 'Reset')
  await secondClick('Reset')
  await button(page, 'Cancel').click()
  expect(countOf(app.simulator, 'reset')).toBe(0)
})

test('Back during a save asks until the save is over, and a failure is told on the next page', async ({
  page,
  app,
}) => {
  async function saveAndGoBack(site: string) {
    const release = hold(app.simulator, 'set_url_filter')
    await visit(page, FILTER)
    await sites(page).fill(site)
    await button(page, 'Save').click()
    await page.goBack()
    await expect(page.getByRole('dialog')).toContainText('Your unsaved changes will be lost.')
    return release
  }
  await app.open('/home')
  const succeed = await saveAndGoBack('a.example')
  succeed()
  await expect(heading(page)).toHaveText('Home')
  await expect(page.getByRole('dialog')).toBeHidden()

  app.simulator.faults = { ignoreSaves: true }
  const fail = await saveAndGoBack('b.example')
  await button(page, 'Leave page').click()
  await expect(heading(page)).toHaveText('Home')
  fail()
  await expect(page.getByRole('alert')).toContainText('The router did not keep the change.')
  expect(countOf(app.simulator, 'set_url_filter')).toBe(2)
})

test('two tabs share the sign-in, and neither undoes the other', async ({ page, context, app }) => {
  await app.open(FILTER)
  await sites(page).fill('first.example')
  const other = await context.newPage()
  await other.goto(`${app.url}#${FILTER}`)
  await expect(sites(other)).toHaveValue('')
  await sites(other).fill('second.example')
  await save(other)

  await page.reload()
  await save(page)
  await expect(sites(page)).toHaveValue('second.example\nfirst.example')
  await sites(page).fill('first.example')

  // The first tab learns that its token is dead only after the other has a new one, and must not remove that.
  app.simulator.expireTokens()
  await other.context().clearCookies()
  await other.reload()
  await field(other, 'Username').fill('admin')
  await field(other, 'Password').fill('admin')
  await button(other, 'Log in').click()
  await expect(other.getByRole('banner')).toBeVisible()
  await app.advance(10_000)
  await button(page.getByRole('dialog'), 'Log in').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(sites(page)).toHaveValue('first.example')
  await save(page)
})

test('with storage full, typing survives an expiry in mid-save, and a reboot tells its result', async ({
  page,
  app,
}) => {
  await app.open(FILTER)
  await sites(page).fill('older.example')
  await page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        sessionStorage.setItem(`${index}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  })
  const typed = Array.from({ length: 40 }, (_, index) => `site${index}.example`).join('\n')
  await sites(page).fill(typed)
  expect(await page.evaluate(() => sessionStorage.getItem('console.drafts'))).toBeNull()

  const release = hold(app.simulator, 'set_url_filter')
  const sending = page.waitForRequest(/set_url_filter/)
  await button(page, 'Save').click()
  await sending
  app.simulator.expireTokens()
  release()
  await button(page.getByRole('dialog'), 'Log in').click()
  await app.signIn()
  await expect(sites(page)).toHaveValue(typed)

  await choose(page, 'System', 'Reboot')
  await button(page.getByRole('dialog'), 'Reboot').click()
  await app.advanceUntil(() => page.getByText('Restart successful').isVisible())
  await app.signIn()
  await expect(sites(page)).toHaveValue(typed)
})

test('corrupt stored state never blocks the page', async ({ page, app }) => {
  await app.open(FILTER)
  const operation = { kind: 'reboot', state: 'waiting', startedAt: Date.now(), durationMs: 30_000 }
  const damaged = [{ state: 'paused' }, { kind: 'nap' }, { startedAt: 9e15 }, { durationMs: '30' }]
  for (const junk of ['{', '"text"', '[null]', ...damaged.map((part) => JSON.stringify({ ...operation, ...part }))]) {
    await page.evaluate((text) => {
      for (const key of ['operation', 'drafts', 'reloaded']) sessionStorage.setItem(`console.${key}`, text)
      for (const key of ['language', 'theme']) localStorage.setItem(`console.${key}`, text)
    }, junk)
    await page.reload()
    await expect(sites(page), junk).toBeEditable()
    await expect(page.getByRole('dialog'), junk).toBeHidden()
  }

  await page.context().addCookies([{ name: `token_${new URL(app.url).port}`, value: '%zz', url: app.url }])
  await page.reload()
  await app.signIn()
})

test('a laptop that wakes before its WiFi stays signed in', async ({ page, app }) => {
  await app.open('/home')
  await expect(page.getByText('SSID')).toHaveCount(2)
  const stale = page.getByText('These values may be out of date.')
  app.simulator.faults = { drop: 'before' }
  await app.advance(240_000)
  await expect(stale.first()).toBeVisible()
  await expect.poll(() => stale.count()).toBeGreaterThan(3)
  await app.advance(3000)
  app.simulator.faults = {}
  await app.advanceUntil(async () => !(await stale.count()))
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('banner')).toBeVisible()

  // After a whole night the router has ended the sign-in.
  await visit(page, FILTER)
  await sites(page).fill('a.example')
  await app.advance(8 * 3_600_000)
  await button(page.getByRole('dialog'), 'Log in').click()
  await app.signIn()
  await expect(sites(page)).toHaveValue('a.example')
})

test('a reboot that takes three times too long is waited for, and one that never ends gives advice', async ({
  page,
  app,
}) => {
  async function rebootAndStayAway() {
    await expect(sites(page)).toBeEditable()
    await choose(page, 'System', 'Reboot')
    await button(page.getByRole('dialog'), 'Reboot').click()
    await expect(page.getByRole('progressbar')).toBeVisible()
    return meddle(app.simulator, () => Promise.reject(new Error('Still down.')))
  }
  await app.open(FILTER)
  const comeBack = await rebootAndStayAway()
  for (let step = 0; step < 3; step++) await app.advance(30_000)
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '97')
  await expect(page.getByText(/successful|error|Logged out/)).toBeHidden()
  comeBack()
  await app.advanceUntilReloaded()
  await expect(page.getByText('Restart successful')).toBeVisible()
  await app.signIn()

  await rebootAndStayAway()
  await app.advanceUntil(() => page.getByText('The router has not come back').isVisible(), 120_000)
  await button(page.getByRole('dialog'), 'Close').click()
  await expect(sites(page)).toBeEditable()
  expect(countOf(app.simulator, 'reboot')).toBe(2)
})

test('a broken upload installs nothing, and a return on the old version is no success', async ({ page, app }) => {
  await app.open('/system/update')
  await page.getByLabel('Firmware file').setInputFiles(image)
  const mend = meddle(app.simulator, (operation, forward) =>
    operation === 'sysupgrade_upload_file' ? Promise.reject(new Error('Cut before the body was read.')) : forward(),
  )
  await pressAndConfirm(page, 'Upgrade')
  await expect(page.getByRole('main').getByRole('alert')).toContainText('File upload failed')
  expect(countOf(app.simulator, 'sysupgrade_execute')).toBe(0)

  mend()
  await pressAndConfirm(page, 'Upgrade')
  await app.advanceUntil(() => page.getByText('still has version 2.4.1').isVisible())
  await expect(page.getByText('succeeded')).toBeHidden()
  expect(countOf(app.simulator, 'sysupgrade_execute')).toBe(1)
})

test('a screen that throws leaves the shell and the other screens working', async ({ page, app }) => {
  await app.open(FILTER)
  await expect(sites(page)).toBeVisible()
  // The WiFi form names countries with it, and nothing else on the page does.
  await page.evaluate(() => Object.assign(Intl, { DisplayNames: undefined }))
  await visit(page, '/wifi/5g')
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded.')
  await page.getByRole('link', { name: 'Home' }).click()
  await expect(page.getByText('203.0.113.24')).toBeVisible()
})

/** Runs a disk test whose connection breaks once the router has acted, and gives each request that arrived. */
async function breakCommand(page: Page, app: App) {
  const arrived: string[] = []
  await app.open('/service/disk')
  await page.getByRole('radio', { name: 'sda1' }).check()
  meddle(app.simulator, (operation, forward, url) => {
    if (operation === 'disk_io_test') arrived.push(url)
    return forward()
  })
  app.simulator.faults = { drop: 'after', only: ['disk_io_test'] }
  await page.locator('main [type=submit]').click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The outcome is unknown.')
  return arrived
}

// These two hold up the advice in docs/security.md.
test('where the browser repeats a command on kept-alive connections, the copies have one URL', async ({
  page,
  app,
}) => {
  expect(new Set(await breakCommand(page, app)).size).toBe(1)
})

test.describe('from a server that keeps no connection alive', () => {
  test.use({ keepAlive: false })

  test('a command arrives exactly once', async ({ page, app }) => {
    expect(await breakCommand(page, app)).toHaveLength(1)
  })
})

test("the footer shows the router's clock in its zone, and else the browser's", async ({ page, app }) => {
  const footer = page.getByRole('contentinfo')
  const data: Record<string, string> = { timezone: 'CST-8', systime: '1000000000' }
  meddle(app.simulator, (operation, forward) => (operation === 'get_web_msg' ? Response.json({ data }) : forward()))
  await page.clock.setSystemTime('2030-01-01T20:00:00Z')
  await app.open('/home')
  await expect(footer).toContainText(/2001-09-09 09:4[67]/)
  delete data.systime
  await page.reload()
  await expect(footer).toContainText(/2030-01-02 04:0[01]/)
})
