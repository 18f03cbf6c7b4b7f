import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import simulate from '../../../examples/isp/plan/simulator'
import { loadBrand } from '../src/brand/load-brand'
import { STOCK_TABS } from '../src/features/tabs'
import { compileFirmware, type Firmware } from '../src/firmware/compile-firmware'
import { expect, expectNoSidewaysScroll, test } from './fixtures'
import { liveIn } from './lived-in'
import { button, field, heading, loadScreen, visit } from './shell-controls'
import { measureOrder } from './visual-order'

const EXAMPLE = resolve(import.meta.dirname, '../../../examples/isp')
const FOLDER = join(tmpdir(), `isp-${process.pid}`)
const TABS = ['/system/plan', ...STOCK_TABS.map(({ route }) => route)]
const SCANS = ['/wifi/scan', '/utils/investigate']
const OWN_PASSWORD = 'luz del faro'

const users = [
  // For `liveIn`.
  { username: 'admin', password: 'admin' },
  { username: 'home', password: 'admin', role: 'subscriber' },
  { username: 'flat', password: OWN_PASSWORD, role: 'subscriber' },
  { username: 'field', password: OWN_PASSWORD, role: 'installer' },
  { username: 'shop', password: OWN_PASSWORD, role: 'sales' },
]

const spanish = JSON.parse(readFileSync(join(EXAMPLE, 'es.json'), 'utf8'))
const es = (id: string): string => id.split('.').reduce((entries, key) => entries[key], spanish).text

const leftOf = async (locator: Locator) => Number((await locator.first().boundingBox())?.x)

const routesIn = (links: Locator) =>
  links.locator('a').evaluateAll((all) => all.map((link) => link.getAttribute('href')?.slice(1)))

async function signIn(page: Page, username: string, password = OWN_PASSWORD) {
  await page.locator('[autocomplete=username]').fill(username)
  await page.locator('[autocomplete=current-password]').fill(password)
  await page.keyboard.press('Enter')
}

let firmware: Firmware

// One worker runs them all, so that the example is built once.
test.describe.configure({ mode: 'default', timeout: 300_000 })
test.use({ brand: FOLDER, own: { users, apis: [{ paths: ['/api'], simulate }] } })

test.beforeAll(async () => {
  test.setTimeout(300_000)
  firmware = await compileFirmware(await loadBrand(EXAMPLE))
  for (const [path, content] of firmware.files) {
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true })
    writeFileSync(join(FOLDER, path), content)
  }
})

test.afterAll(() => rmSync(FOLDER, { recursive: true, force: true }))

test('no English is left in the image', () => {
  const advice = 'Run "router-console translate LANGUAGE examples/isp", and fill in these texts'
  expect(Object.fromEntries(firmware.untranslated), advice).toEqual({ es: [], ar: [] })
})

test.describe('in Spanish', () => {
  test.use({ locale: 'es-ES' })

  test('a subscriber replaces the factory password, saves over REST, and is told when that sign-in expires', async ({
    page,
    app,
  }) => {
    const main = page.getByRole('main')
    const dialog = page.getByRole('dialog')
    async function changePassword(from: string, to: string) {
      await field(page, es('account.oldPassword')).fill(from)
      await field(page, es('account.newPassword')).fill(to)
      await field(page, es('account.repeatedPassword')).fill(to)
      await page.keyboard.press('Enter')
    }

    await page.goto(`${app.url}#/system/plan`)
    await expect(main.getByRole('link', { name: '+1 202 555 0142' })).toHaveAttribute('href', 'tel:+12025550142')
    await signIn(page, 'home', 'admin')
    await expect(main).toContainText(es('shell.firstLogin'))
    await page.reload()
    await expect(main).toContainText(es('shell.firstLogin'))
    await expect(page.getByRole('navigation')).toHaveCount(0)
    await changePassword('admin', OWN_PASSWORD)
    await expect(heading(page)).toHaveText('Mi tarifa')

    // The header's form does not lead back to the factory's.
    await button(page, es('shell.user')).click()
    await button(page, es('shell.changePassword')).click()
    await changePassword(OWN_PASSWORD, 'admin')
    await expect(dialog).toContainText(es('account.knownPassword'))
    await button(dialog, es('ui.cancel')).click()

    const percent = field(page, es('plan.alertPercent'))
    async function saveAlert(value: string) {
      await percent.fill(value)
      const reply = page.waitForResponse((response) => response.url().endsWith('/api/plan'))
      await button(main, es('ui.save')).click()
      return (await reply).status()
    }
    expect(await saveAlert('90')).toBe(200)
    await expect(page.getByText(es('ui.succeeded'), { exact: true })).toBeVisible()
    await page.reload()
    await expect(percent).toHaveValue('90')

    // With the clock stopped, no poll can find the expiry before the save does.
    await page.clock.pauseAt(Date.now() + 60_000)
    await app.advance(0)
    app.simulator.expireTokens()
    expect(await saveAlert('95')).toBe(401)
    await page.clock.resume()
    await expect(dialog).toContainText(es('shell.expired'))
    await button(dialog, es('shell.signIn')).click()
    await signIn(page, 'home')
    // What was typed has waited.
    await expect(percent).toHaveValue('95')
  })

  test('menus, routes, search, Home and the header follow each role, with no reload', async ({ page, app }) => {
    const header = page.getByRole('banner')
    const menu = page.getByRole('navigation', { name: es('shell.menu') })
    const planCard = page.getByRole('region', { name: es('plan.title') })
    const systemMenu = button(header, es('shell.system'))
    const apn = field(page, 'APN')

    async function expectTabs(routes: string[]) {
      await expect(heading(page)).toHaveText(es('screens.home'))
      const expected = ['/home', ...routes].toSorted()
      await expect.poll(async () => (await routesIn(menu)).toSorted()).toEqual(expected)
      await button(header, es('shell.search')).click()
      const results = page.getByRole('dialog').getByRole('navigation')
      await expect.poll(async () => (await routesIn(results)).toSorted()).toEqual(expected)
      await page.keyboard.press('Escape')
    }
    async function expectClosed(route: string) {
      await visit(page, route)
      await expect(heading(page)).toHaveText(es('shell.notFound'))
    }
    async function changeUser(username: string) {
      await button(header, es('shell.user')).click()
      await button(header, es('shell.signOut')).click()
      await signIn(page, username)
    }

    await page.goto(app.url)
    let loads = 0
    page.on('load', () => loads++)

    await signIn(page, 'field')
    await expectTabs(TABS)
    await expect(planCard).toContainText('5G 200')
    await systemMenu.click()
    await expect(button(header, es('restart.reset'))).toBeVisible()
    await visit(page, '/network/net_type')
    await expect(apn).toBeEnabled()
    await visit(page, '/wifi/5g')
    await expect(field(page, es('wifi.country'))).toBeDisabled()

    await changeUser('flat')
    const wifi = TABS.filter((route) => route.startsWith('/wifi/'))
    await expectTabs(['/system/plan', '/system/flow', ...wifi, '/network/net_type', '/network/terminal'])
    await expect(menu.locator('summary')).toHaveText(['Mi cuenta', 'WiFi', 'Internet'])
    await expect(planCard).toContainText('5G 200')
    await systemMenu.click()
    await expect(button(header, es('restart.reboot'))).toBeVisible()
    await expect(button(header, es('restart.reset'))).toHaveCount(0)
    await visit(page, '/internet')
    await expect(apn).toBeDisabled()
    await expect(field(page, es('cellular.carrier'))).toHaveCount(0)
    await expectClosed('/system/backup')

    // The brand does not name this user's role.
    await changeUser('shop')
    await expectTabs([])
    await expect(page.getByRole('region', { name: es('dashboard.cellular') }).first()).toBeVisible()
    await expect(planCard).toHaveCount(0)
    await expect(systemMenu).toHaveCount(0)
    await expectClosed('/wifi/5g')
    await button(header, es('shell.user')).click()
    await expect(button(header, es('shell.changePassword'))).toBeVisible()
    expect(loads).toBe(0)
  })
})

test.describe('in Arabic', () => {
  test.use({ locale: 'ar' })

  test('every route is mirrored, fits the window and keeps its values in order', async ({ page, app }) => {
    const main = page.getByRole('main')
    const seen: string[] = []
    async function inspect(route: string) {
      const { ordered, jumbled } = await page.evaluate(measureOrder)
      expect.soft(jumbled, route).toEqual([])
      seen.push(...ordered)
      await expectNoSidewaysScroll(page)
    }

    await liveIn(app.simulator)
    await page.goto(app.url)
    await expect(main).toContainText('+1 202 555 0142')
    await inspect('/login')
    await signIn(page, 'field')
    await expect(page.getByRole('banner')).toBeVisible()
    await app.advance(10_000)
    expect(await leftOf(page.locator('nav'))).toBeGreaterThan(await leftOf(main))
    await expect(main.locator('svg:has(polyline)')).toHaveCSS('direction', 'ltr')
    await inspect('/home')

    await page.setViewportSize({ width: 360, height: 800 })
    for (const route of ['/home', ...TABS]) {
      await loadScreen(page, route)
      await main.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)))
      if (SCANS.includes(route)) {
        await main.locator('[data-tone=primary]').click()
        await expect(main.getByRole('table')).toBeVisible()
      }
      await main.locator('td [aria-expanded]').evaluateAll((openers) => openers.map((opener) => opener.click()))
      await inspect(route)
      if (!(await main.locator('table').count())) continue

      // Only a table takes another shape in a wide window.
      await page.setViewportSize({ width: 1280, height: 800 })
      await inspect(route)
      await page.setViewportSize({ width: 360, height: 800 })
      const edit = main.locator('td button[title]').first()
      if (!(await edit.count())) continue
      await edit.dispatchEvent('click')
      await expect(page.getByRole('dialog')).toBeVisible()
      await inspect(route)
      await page.keyboard.press('Escape')
    }
    const kinds = [/^02:A4:00:00:00:10$/, /^-\d+ dBm$/, /^192.168.1.100-192.168.1.200$/, /^1–65535$/, /^input 02:A4:/]
    expect(kinds.filter((kind) => !seen.some((value) => kind.test(value)))).toEqual([])

    await page.goto(`${app.url}?language=es`)
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr')
  })
})
