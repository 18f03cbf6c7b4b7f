import type { Page } from '@playwright/test'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, heading, mainMenu, visit } from './shell-controls'

// As small routers ship it: keys that are missing, keys that mean nothing here, and no settings in `config`.
const SPARSE_MENU = {
  config: { online_user_num: 1 },
  net: {
    net_wan: 0,
    net_cellular1: 0,
    net_cellular2: 0,
    net_lan: 0,
    net_dhcp: 0,
    net_static_router: 0,
    net_clients: 0,
    net_qos: 0,
    net_accelerate: 0,
  },
  wifi: { wifi_2: 0, wifi_5: '1', wifi_60: 1, wifi_acl: 1, wifi_guest: 0, wifi_signal: 0 },
  adv: { adv_firewall_general: 0, adv_dmz: 0, adv_ddns: 0, adv_router_nat: 0, adv_netwatchdog: 0 },
  srv: {
    srv_cloud_login: 0,
    srv_cloud_control: 0,
    srv_client_pptp: 0,
    srv_client_l2tp: 0,
    srv_storage: 0,
    srv_samba: 0,
  },
  mgnt: { mgnt_sysupgrade: true, mgnt_backup_restore: 0, mgnt_system: 0, mgnt_auth: 1 },
  tool: { tool_diagnose: 0, tool_site_survey: 0 },
}

const menuRoutes = (page: Page) =>
  mainMenu(page)
    .locator('a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')))

test('a sparse menu file decides the tabs, the defaults, the 404 page and the search', async ({ page, app }) => {
  app.simulator.menu = SPARSE_MENU
  await app.open('/wifi')
  await expect(page).toHaveURL(/#\/wifi\/5g$/)
  await expect(page).toHaveTitle('5G WiFi – Aurora')
  expect(await menuRoutes(page)).toEqual(['#/home', '#/wifi/5g', '#/system/update'])
  await expect(heading(page)).toHaveText('5G WiFi')
  await expect(page.getByRole('navigation')).toHaveCount(1)

  await button(page, 'Search').click()
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([/Home/, /5G WiFi/, /Firmware upgrade/])
  await button(page, 'Close').click()

  for (const route of ['/wifi/2.4g', '/advanced/acl', '/advanced', '/nowhere']) {
    await visit(page, route)
    await expect(heading(page)).toHaveText('Page not found')
    await page.getByRole('link', { name: 'Go to Home' }).click()
    await expect(heading(page)).toHaveText('Home')
  }
  await button(page, 'System').click()
  await expect(button(page, 'Reboot')).toBeVisible()
  await expect(button(page, 'Time to Restart')).toBeHidden()
})

test('the tree menu folds, and a navigation moves the focus, scrolls up and keeps the sign-in alive', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 800, height: 500 })
  await app.open('/wifi/2.4g')
  await expect(field(page, 'SSID')).toBeVisible()
  await expect(button(page, 'Menu')).toBeHidden()
  const acl = mainMenu(page).getByRole('link', { name: 'ACL' })
  await expect(acl).toBeHidden()
  await mainMenu(page).getByText('Advanced Setup').click()
  await acl.click()
  await expect(acl).toHaveAttribute('aria-current', 'page')
  await expect(heading(page)).toBeFocused()

  const keepAlives = () => app.simulator.requests.filter(({ operation }) => operation === 'long_link').length
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded()
  const before = keepAlives()
  await page.goBack()
  await expect(field(page, 'SSID')).toBeVisible()
  await expect.poll(keepAlives).toBeGreaterThan(before)
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded()
  await visit(page, '/wifi/5g')
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0)

  await page.setViewportSize({ width: 799, height: 500 })
  await expect(mainMenu(page)).toBeHidden()
  for (const name of ['5G WiFi', 'Home']) {
    await button(page, 'Menu').click()
    await mainMenu(page).getByRole('link', { name }).click()
    await expect(mainMenu(page)).toBeHidden()
  }

  app.simulator.menu.config = { menu_version: 'old' }
  await page.setViewportSize({ width: 1280, height: 800 })
  await page.reload()
  await expect.poll(() => menuRoutes(page)).toContain('#/wifi')
})

test.describe('basalt', () => {
  test.use({ brand: 'basalt' })

  test('has a flat menu unless menu_version says new, and no authorization line', async ({ page, app }) => {
    await app.open('/')
    await mainMenu(page).getByRole('link', { name: 'WiFi Setup' }).click()
    await expect(page).toHaveURL(/#\/wifi\/2\.4g$/)
    await expect(page.getByRole('contentinfo')).toContainText('Running time')
    await expect(page.getByRole('contentinfo')).not.toContainText('Authorization')

    app.simulator.menu.config = { menu_version: 'new' }
    await page.reload()
    await expect(mainMenu(page).getByRole('link', { name: '5G WiFi' })).toBeVisible()
  })
})

test('without a usable menu file, sign-in and Home work, and Retry brings the rest', async ({ page, app }) => {
  let reply = { status: 404, body: '' }
  await page.route('**/menu_conf.json*', (route) => route.fulfill(reply))
  await app.open('/')
  const notice = page.getByText('The menu file could not be loaded')
  await expect(notice).toContainText('HTTP 404')
  await expect(page.getByText('Online', { exact: true })).toBeVisible()
  expect(await menuRoutes(page)).toEqual(['#/home'])

  await visit(page, '/wifi/5g')
  reply = { status: 200, body: '{"wifi": {"wifi_5" 1}}' }
  await button(page, 'Retry').click()
  await expect(notice).toContainText('position 19')
  await expect(page).toHaveTitle('This page could not be loaded. – Aurora')

  reply = { status: 200, body: '{"wifi": {"wifi_5": 1}}' }
  await button(page, 'Retry').click()
  await expect(field(page, 'SSID')).toBeVisible()
  await expect(notice).toBeHidden()
})

for (const order of ['LE', 'BE']) {
  test(`a menu file in UTF-16 ${order} is read by its byte order mark`, async ({ page, app }) => {
    const text = Buffer.from('\ufeff{"wifi": {"wifi_5": 1}}', 'utf16le')
    const body = order === 'BE' ? text.swap16() : text
    await page.route('**/menu_conf.json*', (route) => route.fulfill({ body, contentType: 'text/plain; charset=utf-8' }))
    await app.open('/wifi/5g')
    await expect(field(page, 'SSID')).toBeVisible()
  })
}

test('a route matches with a last slash, a query or capitals, and its dot is only a dot', async ({ page, app }) => {
  await app.open('/')
  await visit(page, '/WiFi/2.4g/?from=mail')
  await expect(field(page, 'SSID')).toBeVisible()
  await expect(mainMenu(page).locator('[aria-current=page]')).toHaveAttribute('href', '#/wifi/2.4g')
  await page.evaluate(() => location.assign('#/wifi/2x4g'))
  await expect(field(page, 'SSID')).toBeHidden()
})

test('a missing chunk reloads the page once, then offers Retry', async ({ page, app }) => {
  let loads = 0
  page.on('domcontentloaded', () => loads++)
  await page.route('**/pages-*.js', (route) => route.fulfill({ status: 404 }))
  await app.open('/wifi/5g')
  await expect.poll(() => loads).toBe(2)
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded.')
  await page.unroute('**/pages-*.js')
  await button(page, 'Retry').click()
  await expect(field(page, 'SSID')).toBeVisible()
  expect(loads).toBe(3)
})

test('a chunk that never comes is an error after two minutes', async ({ page, app }) => {
  await page.route('**/pages-*.js', () => {})
  await app.open('/wifi/5g')
  const loading = page.getByRole('main').getByText('Loading…')
  await expect(heading(page)).toHaveText('5G WiFi')
  await app.advance(100_000)
  await expect(loading).toBeVisible()
  await app.advance(20_000)
  await expect(page.getByRole('main').getByRole('alert')).toContainText('This page could not be loaded.')
})

test('search finds actions and everyday words', async ({ page, app }) => {
  await app.open('/')
  async function search(words: string) {
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await page.keyboard.press('Control+k')
    await field(page, 'Page or keyword').fill(words)
    await page.keyboard.press('Enter')
  }
  for (const [words, title] of Object.entries({ reserve: 'DHCP', child: 'Parental control', QR: '2.4G WiFi' })) {
    await search(words)
    await expect(heading(page)).toHaveText(title)
  }
  await search('dark mode')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await search('change password')
  await expect(page.getByRole('dialog', { name: 'Change Password' })).toBeVisible()
  await page.keyboard.press('Escape')
  await search('reboot')
  await expect(button(page.getByRole('banner'), 'Reboot')).toBeVisible()
  await search('language')
  await field(page, 'Language').selectOption('de')
  await button(page, 'Suchen').click()
  await page.getByRole('dialog').getByRole('textbox').fill('Gäste')
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText([/Gastnetz/])
  await page.getByRole('dialog').getByRole('textbox').fill('abmelden')
  await page.keyboard.press('Enter')
  await expect(page.locator('[autocomplete=current-password]')).toBeVisible()
})

test('on a phone, a row is two lines that open for the rest', async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await app.open('/network/terminal')
  const rows = page.getByRole('row')
  await expect(rows).toHaveCount(7)
  expect((await page.getByRole('table').boundingBox()).height).toBeLessThan(7 * 70)
  await expect(button(page, 'Block: laptop')).toBeHidden()
  await page.getByText('laptop', { exact: true }).click()
  await expect(button(page, 'Block: laptop')).toBeVisible()
  await field(page, 'Sort').selectOption({ label: 'Host name ↓' })
  await expect(rows.first()).toContainText('tablet')
  await expectAccessible(page)
})

test('search works by keyboard', async ({ page, app }) => {
  await app.open('/')
  const dialog = page.getByRole('dialog', { name: 'Search' })
  const query = field(page, 'Page or keyword')
  await expect(heading(page)).toBeFocused()
  await page.keyboard.press('/')
  await expect(query).toBeFocused()
  await page.keyboard.type('no such thing')
  await expect(dialog.getByRole('status')).toHaveText('Nothing matches your search.')
  for (const [word, title] of Object.entries({ port: 'Port forwarding', apn: '3G/4G/5G' })) {
    await query.fill(word)
    await expect(dialog.getByRole('link').first()).toContainText(title)
  }
  await query.fill('CHANNEL')
  await expectAccessible(page)
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(page).toHaveURL(/#\/wifi\/5g$/)
  await expect(heading(page)).toBeFocused()

  await field(page, 'SSID').press('/')
  await expect(field(page, 'SSID')).toHaveValue(/\//)
  await page.keyboard.press('Control+k')
  await expect(query).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(field(page, 'SSID')).toBeFocused()

  await page.keyboard.press('Control+k')
  await query.fill('firmware')
  await page.keyboard.press('Enter')
  await button(page, 'Leave page').click()
  await expect(page).toHaveTitle('Firmware upgrade – Aurora')
})

test.describe('in French on a phone', () => {
  test.use({ locale: 'fr-CA', viewport: { width: 360, height: 640 } })

  test('search knows French words, without their accents', async ({ page, app }) => {
    await app.open('/')
    await button(page, 'Rechercher').click()
    const results = page.getByRole('dialog').getByRole('link')
    await field(page, 'Page ou mot-clé').fill('mot de passe canal')
    await expect(results).toHaveCount(2)
    await field(page, 'Page ou mot-clé').fill('mise a jour')
    await expectNoSidewaysScroll(page)
    await results.first().click()
    await expect(page).toHaveURL(/#\/system\/update$/)
  })
})
