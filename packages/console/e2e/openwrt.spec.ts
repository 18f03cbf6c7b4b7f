import type { BrowserContext, Page, Route } from '@playwright/test'
import { type App, expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { choose, loadScreen, visit } from './shell-controls'
import { routesOf } from './stock-routes'

const control = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).and(page.locator('input, textarea, select')).first()
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function enter(page: Page, values: Record<string, string | boolean>) {
  for (const [label, value] of Object.entries(values)) {
    const field = control(page, label)
    if (typeof value === 'boolean') await field.setChecked(value)
    else if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value)
    else await field.fill(value)
  }
}

const linesOf = ({ simulator }: App) => Object.values(simulator.files).join('\n').split('\n')

/** The lines that only one of two states of the router's files has. */
function linesOnlyIn(lines: string[], other: string[]): string[] {
  const rest = [...other]
  return lines.filter((line) => !(rest.includes(line) && rest.splice(rest.indexOf(line), 1))).map((line) => line.trim())
}

/** Serves the console at router addresses without any request leaving the machine. */
async function serveAt(context: BrowserContext, app: App, addresses: string[]) {
  await context.route(
    ({ hostname }) => addresses.includes(hostname),
    async (route) => {
      const request = route.request()
      const { pathname, search } = new URL(request.url())
      const reply = await (pathname === '/ubus'
        ? app.simulator.fetch(request.url(), { method: 'POST', body: request.postData() })
        : fetch(new URL(pathname + search, app.url))
      ).catch(() => undefined)
      if (!reply) return route.abort()
      const body = Buffer.from(await reply.arrayBuffer())
      await route.fulfill({ status: reply.status, contentType: `${reply.headers.get('content-type')}`, body })
    },
  )
}

/** A tab, what is typed there, and the lines that this must add to the router's files. */
const JOURNEYS = {
  default: [
    [
      '/network/wan',
      { 'First DNS': '192.0.2.53' },
      ["list dns '192.0.2.53'", "option peerdns '0'", "option peerdns '0'"],
    ],
    ['/network/net_type', { APN: 'other' }, ["option apn 'other'"]],
    ['/advanced/security', { 'Block WAN ping': true }, ["option enabled '0'"]],
    ['/advanced/url_filter', { Sites: 'ads.example' }, ["list address '/ads.example/'"]],
    ['/system/reboot', { Enable: true }, ['0 4 * * * sleep 70 && touch /etc/banner && reboot']],
  ],
  untidy: [
    [
      '/network/wan',
      { 'Secondary DNS': '192.0.2.99' },
      ["option dns '192.0.2.53 192.0.2.99 192.0.2.55'", "option peerdns '0'"],
    ],
    ['/network/ipv6', { Enable: false }, ["option ipv6 '1'", "option disabled '1'"]],
    ['/advanced/dmz_host', { 'Internal IP': '192.168.1.77' }, ["option dest_ip '192.168.1.77'"]],
  ],
} as const

for (const [openwrt, brand, locale, width] of [
  ['default', 'basalt', 'en-GB', 1280],
  ['untidy', 'aurora', 'de-DE', 360],
] as const) {
  test.describe(`OpenWrt, ${openwrt}`, () => {
    test.use({ openwrt, brand })

    test.describe(`${locale}, ${width} px`, () => {
      test.use({ locale, viewport: { width, height: 800 } })

      test('every tab loads, fits the window and passes axe, and changes nothing', async ({ page, app }) => {
        test.setTimeout(300_000)
        const before = linesOf(app)
        const main = page.getByRole('main')
        await app.open('/home')
        for (const route of ['/home', ...(await routesOf(brand))]) {
          await test.step(route, async () => {
            await loadScreen(page, route)
            await expect(main.getByRole('alert')).toHaveCount(0)
            await expect(page.locator('body')).not.toContainText(/undefined|NaN|\[object/)
            await expectNoSidewaysScroll(page)
            if (await main.locator('[colspan], details dl').count()) await expectAccessible(page)
          })
        }
        expect(linesOf(app)).toEqual(before)
      })
    })

    test('each save changes the lines that it should', async ({ page, app }) => {
      await app.open('/home')
      for (const [route, values, added] of JOURNEYS[openwrt]) {
        const before = linesOf(app)
        await visit(page, route)
        await expect(page.locator(`nav [aria-current][href="#${route}"]`).first()).toBeAttached()
        await enter(page, values)
        await button(page, 'Save').click()
        await app.advanceUntil(() => page.getByText(/Operation succeeded|PPPoE ·/).isVisible())
        expect(linesOnlyIn(linesOf(app), before).filter(Boolean), route).toEqual(added)
      }
    })
  })
}

test.describe('OpenWrt', () => {
  test.use({ openwrt: 'default' })

  test.describe('with one radio', () => {
    test.use({ profile: '2.4g-only' })

    test('what the router lacks is not offered', async ({ page, app }) => {
      await app.open('/wifi/2.4g')
      await expect(page.locator('[href="#/wifi/visitor"]').first()).toBeAttached()
      await expect(page.locator('[href="#/wifi/5g"], [href="#/service/openvpn"]')).toHaveCount(0)
      await visit(page, '/system/update')
      await expect(page.getByLabel('Firmware file', { exact: true })).toBeAttached()
      await expect(page.getByRole('radio')).toHaveCount(0)
      await visit(page, '/system/backup')
      await expect(button(page, 'Restore')).toBeVisible()
      await expect(page.getByRole('switch')).toHaveCount(0)
    })
  })

  test('a rule that locks the owner out counts down, is undone, and says so in every tab', async ({
    page,
    context,
    app,
  }) => {
    const before = linesOf(app)
    await app.open('/advanced/acl')
    await button(page, 'Add rule').click()
    await enter(page, { Dataflow: 'input', 'Target port': '80' })
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog').last()).toContainText('The router then undoes it.')
    await page.getByRole('dialog').last().locator('[data-tone=danger]').click()
    await expect(page.getByRole('timer')).toHaveText(/Time left: \d\d s/)
    const other = await context.newPage()
    await other.goto(app.url)
    await expect(other.getByRole('timer')).toHaveText(/Time left: \d\d s/)
    await expectAccessible(page)
    await app.advanceUntil(() => page.getByText('The router has undone the change.').isVisible(), 7000)
    await app.advanceUntil(() => other.getByText('the router has undone it').isVisible())
    await expect(control(page, 'Target port')).toHaveValue('80')
    expect(linesOf(app)).toEqual(before)

    // Above the dialog, the notice could not be closed, and would hide the form's buttons on a phone.
    await expect(page.locator(':popover-open')).toHaveCount(0)
    await button(page, 'Cancel').click()
    await button(page, 'Close').click()
    await expect(page.getByText('the router has undone it')).toBeHidden()
  })

  test('another tab does not end the sign-in under a save that the logout waits for', async ({
    page,
    context,
    app,
  }) => {
    await app.open('/advanced/url_filter')
    const other = await context.newPage()
    await other.goto(app.url)
    await expect(other.getByRole('banner')).toBeVisible()
    await enter(page, { Sites: 'ads.example' })
    const staging = new Promise<Route>((resolve) =>
      page.route('**/ubus', (route) =>
        route.request().postData()?.includes('"uci","set"') ? resolve(route) : route.continue(),
      ),
    )
    await button(page, 'Save').click()
    const held = await staging
    await choose(page, 'User', 'Logout')
    await expect(other.getByRole('banner')).toBeVisible()
    await held.continue()
    for (const tab of [page, other])
      await app.advanceUntil(() => tab.locator('[autocomplete=username]').isVisible(), 1000)
    await app.advance(100_000)
    expect(app.simulator.files['/etc/config/dhcp']).toContain('ads.example')
  })

  test('a new LAN address is kept by signing in there', async ({ page, context, app }) => {
    const { files } = app.simulator
    files['/etc/config/network'] = files['/etc/config/network'].replace('192.168.1.1', '192.0.2.1')
    await serveAt(context, app, ['192.0.2.1', '198.51.100.1'])
    await page.goto('http://192.0.2.1/#/network/lan')
    await app.signIn()
    await enter(page, { 'IP address': '198.51.100.1' })
    await button(page, 'Save').click()
    await page.getByRole('dialog').locator('[data-tone=danger]').click()
    const link = page.getByRole('link', { name: 'http://198.51.100.1/#/network/lan' })
    await expect(link).toBeVisible()
    await app.advance(15_000)

    const [moved] = await Promise.all([context.waitForEvent('page'), link.click()])
    await moved.locator('[autocomplete=username]').fill('root')
    await moved.locator('[autocomplete=current-password]').fill('admin')
    await moved.keyboard.press('Enter')
    await app.advanceUntil(() => moved.getByText('has kept the last change').isVisible(), 2000)
    await app.advance(200_000)
    expect(app.simulator.files['/etc/config/network']).toContain("option ipaddr '198.51.100.1'")
  })
})
