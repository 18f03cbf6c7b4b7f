import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { site } from '../../../examples/elements/site'
import { rpcdAcl } from '../../console-kit/src/stock/rpcd-acl'
import { createOpenwrtSimulator, createSimulator, type Simulator } from '../../simulator/src/index'
import { listen } from '../../simulator/src/server'

const MANUAL = readFileSync(join(import.meta.dirname, '../../../docs/elements.md'), 'utf8')
const [CONNECTED, OWN_SERVER, LUCI_VIEW] = [...MANUAL.matchAll(/^```(?:html|js)\n(.*?)^```/gms)].map(([, code]) => code)
const SCRIPT = '<script type="module" src="/elements/index.js"></script>'

/** Opens the example under a strict policy, or else `html`, beside a router. */
type Open = (router: Pick<Simulator, 'fetch'>, html?: string) => Promise<void>

const test = base.extend<{ open: Open }>({
  async open({ page }, use) {
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(`${error.stack}`))
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()))
    await page.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    )
    let listener = site(createSimulator())
    let own: string | undefined
    const server = await listen((request, response) => {
      if (own && request.url === '/')
        return response.setHeader('Content-Type', 'text/html').end(`<!doctype html>${own}`)
      return listener(request, response.setHeader('Content-Security-Policy', "default-src 'self'"))
    })
    await use(async (router, html) => {
      listener = site(router)
      own = html
      await page.goto(server.url)
    })
    await server.close()
    expect(faults).toEqual([])
  },
})

async function signIn(page: Page) {
  await page.getByLabel('Username').fill('admin')
  await page.getByLabel('Password', { exact: true }).first().fill('admin')
  await page.getByRole('button', { name: 'Log in' }).click()
}

async function saveWifi(page: Page, ssid: string) {
  await page.getByLabel('SSID', { exact: true }).fill(ssid)
  await page.locator('rc-wifi-form').getByRole('button', { name: 'Save' }).click()
  await page.getByRole('button', { name: 'Change WiFi' }).click()
}

test('the example saves, changes language and upgrades, and one script is all that English needs', async ({
  page,
  open,
}) => {
  const scripts: string[] = []
  page.on('request', (request) => scripts.push(...(/(?<=\/elements\/).+/.exec(request.url()) ?? [])))
  const router = createSimulator()
  await open(router)
  await signIn(page)
  await expect(page.getByText('CPU use')).toBeVisible()
  await saveWifi(page, 'Shop')
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  expect(JSON.stringify(router.requests)).toContain('"Shop"')
  expect((await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze()).violations).toEqual([])
  expect(scripts).toEqual(['index.js'])

  await page.getByLabel('Language').selectOption('de')
  await expect(page.getByText('CPU-Auslastung')).toBeVisible()
  await page.getByLabel('Language').selectOption('en')

  await page.getByLabel('Firmware file').setInputFiles({ name: 'fw.bin', mimeType: '', buffer: Buffer.alloc(64) })
  await page.getByRole('button', { name: 'Upgrade' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Upgrade' }).click()
  await expect(page.getByText('Keep the power on.', { exact: true })).toBeVisible()
  await expect(page.getByText('CPU use')).toBeHidden()
})

test('an expired sign-in closes an open dialog, and keeps the typing', async ({ page, open }) => {
  const router = createSimulator()
  await open(router, CONNECTED)
  await signIn(page)
  await page.getByLabel('SSID', { exact: true }).fill('Typed')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  router.expireTokens()
  await signIn(page)
  await expect(page.getByLabel('SSID', { exact: true })).toHaveValue('Typed')

  await page.evaluate(() => document.querySelector('rc-device').device.signOut())
  await expect(page.getByLabel('SSID', { exact: true })).toHaveCount(0)
})

test("a view saves through the page's own server, and shows its failure", async ({ page, open }) => {
  const bodies: string[] = []
  await page.route('**/my-api/wifi', (route) =>
    route.fulfill({ status: bodies.push(route.request().postData()) === 1 ? 500 : 204 }),
  )
  await open(createSimulator(), OWN_SERVER)
  await saveWifi(page, 'Depot')
  await expect(page.getByRole('alert')).toBeVisible()
  await saveWifi(page, 'Depot')
  await expect(page.getByText('Operation succeeded')).toBeVisible()
  expect(bodies).toEqual(['{"ssid":"Depot"}', '{"ssid":"Depot"}'])
})

test('an element takes early properties and later attributes, and keeps its draft when moved', async ({
  page,
  open,
}) => {
  const early =
    "document.querySelector('rc-signal-bars').dbm = -71; document.querySelector('rc-wifi-form').value = { ssid: 'A' }"
  await open(
    createSimulator(),
    `<rc-wifi-form lang="not a tag"></rc-wifi-form><rc-signal-bars lang="zh_CN"></rc-signal-bars><script>${early}</script>${SCRIPT}`,
  )
  const [bars, form] = [page.locator('rc-signal-bars'), page.locator('rc-wifi-form')]
  await expect(bars).toHaveText('-71 dBm')
  await bars.evaluate((element) => element.setAttribute('dbm', ''))
  await expect(bars).toHaveText('未知')

  const ssid = page.getByLabel('SSID', { exact: true })
  await ssid.fill('Typed')
  await form.evaluate((element) => document.body.append(element))
  await expect(ssid).toHaveValue('Typed')
  await form.evaluate((element) => element.toggleAttribute('readonly'))
  await expect(ssid).toBeDisabled()
})

test('no style passes in or out, but for variables and the colour scheme', async ({ page, open }) => {
  await open(createSimulator(), OWN_SERVER)
  const label = page.getByText('SSID', { exact: true })
  const styleOf = () =>
    label.evaluate((element) => {
      const style = getComputedStyle(element)
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)
    })
  const before = await styleOf()
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0)
  const loud =
    'color: red; font: italic 30px cursive; letter-spacing: 3px; text-transform: uppercase; text-align: right'
  await page.addStyleTag({ content: `* { ${loud.replaceAll(';', ' !important;')} }` })
  expect(await styleOf()).toEqual(before)

  await page.addStyleTag({ content: ':root { color-scheme: dark; --rc-accent: rgb(1, 2, 3) }' })
  await expect(label).toHaveCSS('color', 'rgb(231, 236, 239)')
  await expect(page.getByRole('button', { name: 'Save' })).toHaveCSS('background-color', 'rgb(1, 2, 3)')
})

test("the manual's LuCI view lends its sign-in, with which OpenWrt confirms a save", async ({ page, open }) => {
  let skippedMs = 0
  const clock = { now: () => Date.now() + skippedMs }
  const router = createOpenwrtSimulator({ acl: rpcdAcl, configuration: 'untidy', clock })
  await page.clock.install()
  const params = ['0'.repeat(32), 'session', 'login', { username: 'root', password: 'admin' }]
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'call', params })
  const { result } = await (await router.fetch('/ubus', { method: 'POST', body })).json()
  await open(
    router,
    `<body><script type="module">
      const L = { resource: (path) => '/' + path, env: { sessionid: '${result[1].ubus_rpc_session}' } }
      function E(tag, attributes = {}, children = []) {
        const element = document.createElement(tag)
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
        element.append(...children)
        return element
      }
      const view = { extend: (members) => members }
      const { load, render } = (() => { ${LUCI_VIEW} })()
      await load()
      document.body.appendChild(render()).append(E('rc-wifi-form'), E('rc-acl-table'))
    </script>`,
  )
  await expect(page.getByText('CPU use')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Add rule' })).toBeVisible()
  await saveWifi(page, 'From LuCI')
  // The confirmation waits ten seconds for the router to settle.
  await expect(async () => {
    skippedMs += 1000
    await page.clock.runFor(1000)
    expect(await page.getByText('Operation succeeded').isVisible()).toBe(true)
  }).toPass({ intervals: [250], timeout: 30_000 })
  expect(router.files['/etc/config/wireless']).toContain('From LuCI')
})
