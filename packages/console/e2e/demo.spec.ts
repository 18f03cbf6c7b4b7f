import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { test as base, type Locator, type Page } from '@playwright/test'
import sirv from 'sirv'
import { listen } from '../../simulator/src/server'
import { buildBrand } from '../src/cli/build'
import { buildDemo } from '../src/cli/demo'
import { expect, expectAccessible, expectNoSidewaysScroll } from './fixtures'
import { button, field, visit } from './shell-controls'

const DIST = resolve(import.meta.dirname, '../../../dist')
const SUB_PATH = '/sales/our%20router/'

/** `open` serves a folder below a sub-path. The test fails on any request but for the files in it. */
const test = base.extend<{ open(folder: string): Promise<string> }>({
  async open({ page, context }, use) {
    const faults: string[] = []
    const ownFiles = new Set<string>()
    let files: ReturnType<typeof sirv>
    const server = await listen((request, response) => {
      request.url = request.url?.replace(SUB_PATH, '/')
      files(request, response)
    })
    const url = new URL(SUB_PATH, server.url).href
    await context.route('**', (route) => {
      if (ownFiles.has(route.request().url())) return route.continue()
      faults.push(`request: ${route.request().url()}`)
      return route.abort()
    })
    page.on('pageerror', (error) => faults.push(`${error.stack}`))
    await page.clock.install()
    await use(async (folder) => {
      files = sirv(folder, { dev: true })
      for (const name of ['', ...readdirSync(folder, { recursive: true })]) ownFiles.add(url + name)
      await page.goto(url)
      return url
    })
    const cookies = await context.cookies()
    await page.close()
    await server.close()
    expect([...faults, ...cookies]).toEqual([])
  },
})

/** The router is in the page, so one clock moves both. */
async function advanceUntilVisible(page: Page, locator: Locator) {
  const isVisible = async () => (await locator.isVisible()) || page.clock.fastForward(4000)
  await expect.poll(() => isVisible().catch(() => false), { intervals: [150], timeout: 60_000 }).toBe(true)
}

async function pressAndConfirm(page: Page, name: string) {
  await button(page.getByRole('main'), name).click()
  await button(page.getByRole('dialog'), name).click()
}

async function signIn(page: Page, username: string) {
  await button(page, `Log in as ${username}`).click()
  await expect(page.getByRole('banner')).toBeVisible()
}

for (const [brand, username] of [
  ['aurora', 'admin'],
  ['summit', 'root'],
]) {
  test(`the demo of ${brand} outlives a LAN move, a reload, a reset and a restore`, async ({ page, open }) => {
    const url = await open(join(DIST, 'demo', brand))
    const address = field(page, 'IP address')
    await signIn(page, username)
    await visit(page, '/network/lan')
    await address.fill('192.0.2.1')
    await button(page, 'Save').click()
    await button(page, 'Change LAN').click()
    const newAddress = page.locator('a', { hasText: 'http://192.0.2.1/' })
    await expect(newAddress).toBeVisible()
    await expect(newAddress).not.toHaveAttribute('href')
    await advanceUntilVisible(page, page.getByText('Operation succeeded'))
    await page.reload()
    await expect(address).toHaveValue('192.0.2.1')

    await visit(page, '/system/backup')
    const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
    await pressAndConfirm(page, 'Reset')
    await expect(page.getByText('Keep the power on.')).toBeVisible()
    await page.reload()
    await advanceUntilVisible(page, button(page, `Log in as ${username}`))
    await signIn(page, username)
    await visit(page, '/network/lan')
    await expect(address).toHaveValue('192.168.1.1')

    await visit(page, '/system/backup')
    const buffer = readFileSync(await backup.path())
    await field(page, 'Backup file').setInputFiles({ name: backup.suggestedFilename(), mimeType: '', buffer })
    await pressAndConfirm(page, 'Restore')
    await expect(page.getByText('Keep the power on.')).toBeVisible()
    await advanceUntilVisible(page, button(page, `Log in as ${username}`))
    await signIn(page, username)
    await visit(page, '/network/lan')
    await expect(address).toHaveValue('192.0.2.1')

    await button(page, 'Start over').click()
    await signIn(page, username)
    await expect(address).toHaveValue('192.168.1.1')
    expect(page.url()).toBe(`${url}#/network/lan`)
  })
}

const BRAND_FILES = {
  'brand.ts': `export default ${JSON.stringify({
    name: 'Acme',
    logo: './logo.svg',
    colors: { accent: '#1d4f91' },
    languages: ['en', 'ar'],
    wording: 'plain',
    strings: { ar: { demo: { title: 'عرض توضيحي', signInAs: 'الدخول باسم {username}' } } },
    roles: { subscriber: { screens: ['/wifi'] }, installer: {} },
    wire: { operations: { getWiFi2: { name: 'get_wlan', fields: { ssid: 'wlan_name' } } } },
    simulator: './operations.ts',
    features: [{ id: 'plan', paths: ['/api'], simulator: './api' }],
  })}`,
  'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'operations.ts': `import { GET } from '@router/simulator'
    export default { get_gps: { ...GET(() => ({ sats: '9' })), open: true } }`,
  'api.ts': `export default () => () => Response.json({ plan: 'Home 50' })`,
}

test("a brand's demo has its roles, wire, APIs and words, and cannot ask even its own host", async ({ page, open }) => {
  const folder = mkdtempSync(join(tmpdir(), 'demo-'))
  const out = join(folder, 'site')
  mkdirSync(join(folder, 'acme'))
  for (const [name, text] of Object.entries(BRAND_FILES)) writeFileSync(join(folder, 'acme', name), text)
  try {
    await buildDemo(join(folder, 'acme'), { out })
    await expect(buildBrand(join(folder, 'acme'), { out })).rejects.toThrow('holds no earlier build')
    await expect(buildDemo(join(folder, 'acme'), { out: join(folder, 'acme') })).rejects.toThrow('no earlier demo')
    const url = await open(out)

    await expect(button(page, 'Log in as installer')).toBeVisible()
    await expectAccessible(page)
    await signIn(page, 'subscriber')
    await expect(page.locator('nav a[href="#/network/lan"]')).toHaveCount(0)
    await expect(page.getByRole('region', { name: 'Cable internet' })).toBeVisible()
    await visit(page, '/wifi/2.4g')
    await expect(field(page, 'Network name')).toHaveValue('Router-0001')
    const ask = (path: string) => page.evaluate(async (path) => (await fetch(path)).json(), path)
    expect(await ask('/api/plan')).toEqual({ plan: 'Home 50' })
    expect(await ask('/cgi-bin/webapi?op=get_gps')).toMatchObject({ sats: '9' })

    const refusedBy = await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective))
          const request = new XMLHttpRequest()
          request.onloadend = () => request.status && resolve('nothing')
          request.open('GET', './')
          request.send()
        }),
    )
    expect(refusedBy).toBe('connect-src')

    // Firmware that was loaded from a router's old address leaves for the new one when such a move is due.
    await page.evaluate(() => {
      const move = { kind: 'lan', state: 'waiting', from: location.hostname, to: '127.0.0.2', durationMs: 1 }
      sessionStorage.setItem('console.operation', JSON.stringify({ ...move, startedAt: Date.now() }))
    })
    await page.reload()
    await advanceUntilVisible(page, page.locator('body:not(:has(dialog[open])) main input').first())
    expect(page.url()).toBe(`${url}#/wifi/2.4g`)

    await page.evaluate(() => localStorage.setItem('console.language', '"ar"'))
    await page.setViewportSize({ width: 360, height: 700 })
    await button(page, 'Start over').click()
    const bar = page.getByRole('complementary', { name: 'عرض توضيحي' })
    await expect(bar.getByRole('button')).toHaveText(['الدخول باسم subscriber', 'الدخول باسم installer', 'Start over'])
    expect((await bar.locator('strong').boundingBox())?.x).toBeGreaterThan(180)
    await expectNoSidewaysScroll(page)
  } finally {
    rmSync(folder, { recursive: true })
  }
})

base('firmware holds nothing of a demo', () => {
  const marks = ['router.invalid', 'apiWrites', 'Start over', 'simulated router did not answer', 'MutationObserver']
  function marksIn(folder: string): string[] {
    const files = readdirSync(join(DIST, folder), { recursive: true, withFileTypes: true }).filter((at) => at.isFile())
    expect(files.length).toBeGreaterThan(5)
    const text = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join()
    return marks.filter((mark) => text.includes(mark))
  }
  expect(marksIn('demo/aurora')).toEqual(marks)
  expect([...marksIn('firmware'), ...marksIn('openwrt')]).toEqual([])
})
