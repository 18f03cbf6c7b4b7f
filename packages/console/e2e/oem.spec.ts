import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, type Page, test } from '@playwright/test'
import { createSimulator } from '../../simulator/src/index'
import { listen, serveSimulator } from '../../simulator/src/server'

const ROOT = resolve(import.meta.dirname, '../../..')
const COMMAND = resolve(ROOT, 'packages/console/bin/router-console.js')

test.beforeEach(({ context }) =>
  context.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  ),
)

async function signIn(page: Page) {
  await page.locator('[autocomplete=username]').fill('admin')
  await page.locator('[autocomplete=current-password]').fill('admin')
  await page.keyboard.press('Enter')
}

const build = (brand: string, out: string, ...options: string[]) =>
  execFileSync(process.execPath, [COMMAND, 'build', resolve(ROOT, brand), '--out', out, ...options], {
    encoding: 'utf8',
    stdio: 'pipe',
  })

test.describe('in Spanish', () => {
  test.use({ locale: 'es-ES' })

  test('the OEM example has its own language, page, slots, chart, wire and corporation', async ({ page }) => {
    test.slow()
    const folder = test.info().outputPath('www')
    build('examples/oem', folder)
    // The development server supplies the brand's simulator, and the built files are served over it.
    const dev = spawn(process.execPath, [COMMAND, 'dev', resolve(ROOT, 'examples/oem')])
    try {
      const url = await new Promise<string>((found, failed) => {
        dev.stdout.on('data', (data) => /http:\S+/.test(data) && found(/http:\S+/.exec(data)[0]))
        dev.on('exit', () => failed(new Error('router-console dev ended.')))
      })
      await page.route(
        ({ pathname }) => /^\/(assets\/|$)/.test(pathname),
        (route) =>
          route.fulfill({ path: resolve(folder, new URL(route.request().url()).pathname.slice(1) || 'index.html') }),
      )
      await page.goto(url)
      await expect(page.getByRole('link', { name: 'Ayuda' })).toBeVisible()
      await signIn(page)
      await expect(page.getByRole('banner')).toContainText(/Wayfarer.*GPS\s9/)
      await expect(page.locator('.frappe-chart')).toBeVisible()
      await expect(page.locator('[href^="#/service"]')).toHaveCount(0)

      await page.goto(`${url}#/utils/gps`)
      await expect(page.getByRole('main')).toContainText(/Posición.*Latitud48\.1\d{3}/s)

      await page.goto(`${url}#/wifi/2.4g`)
      await page.getByLabel('Canal').selectOption('6')
      const saving = page.waitForRequest(/op=set_wlan/)
      await page.getByRole('button', { name: 'Guardar' }).click()
      expect((await saving).postDataJSON()).toMatchObject({
        wlan_name: 'Router-0001',
        encryption: 'wpa2',
        channel: '6',
      })
      await expect(page.getByText('Operación completada')).toBeVisible()

      const footer = page.getByRole('contentinfo')
      const logo = async () => (await page.locator('img').first().getAttribute('src')) ?? ''
      const logoColour = async () => /#[\da-f]{6}/.exec(readFileSync(resolve(folder, await logo()), 'utf8'))[0]
      async function loadAs(corporation: string) {
        await page.route(/menu_conf/, (route) => route.fulfill({ json: { config: { corporation } } }))
        await page.goto(url)
        await expect(footer).toContainText('VR-500')
      }
      await loadAs('RENTAL')
      await expect(page).toHaveTitle(/Wayfarer Rental$/)
      await expect(footer).not.toContainText('Authorization')
      expect(await logoColour()).toBe('#1c6bb4')
      await loadAs('undeclared')
      await expect(footer).toContainText('Authorization')
      await expect(page).toHaveTitle(/Wayfarer$/)
      expect(await logoColour()).toBe('#b4361c')
      await loadAs('rental')
      await page.context().clearCookies()
      await page.reload()
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wayfarer Rental')
      expect(await logoColour()).toBe('#1c6bb4')
    } finally {
      dev.kill()
    }
  })
})

test('busybox httpd serves the firmware gzip-encoded from a sub-folder, with a CGI', async ({ page }) => {
  test.skip(!`${spawnSync('busybox', ['--list']).stdout}`.includes('httpd'), 'busybox with httpd is not on the PATH')
  test.slow()
  const www = test.info().outputPath('www')
  const brand = test.info().outputPath('brand')
  const omit = ['/network', '/wifi', '/service', '/system', '/utils']
  const options = { name: 'Acme', logo: './logo.svg', colors: { accent: '#3556d4' }, languages: ['en'], omit }
  mkdirSync(brand)
  writeFileSync(`${brand}/brand.ts`, `export default ${JSON.stringify(options)}`)
  writeFileSync(`${brand}/logo.svg`, '<svg xmlns="http://www.w3.org/2000/svg"/>')
  build(brand, `${www}/console`, '--gzip')
  const router = await serveSimulator(createSimulator())
  mkdirSync(`${www}/cgi-bin`)
  writeFileSync(
    `${www}/cgi-bin/webapi`,
    `#!/bin/sh\nexec '${process.execPath}' '${resolve(import.meta.dirname, 'cgi.mjs')}' '${router.url}'\n`,
  )
  chmodSync(`${www}/cgi-bin/webapi`, 0o755)

  const { url, close } = await listen(() => {})
  await close()
  const httpd = spawn('busybox', ['httpd', '-f', '-p', new URL(url).host, '-h', www])
  try {
    await expect.poll(() => fetch(url).then(Boolean, () => false)).toBe(true)
    const script = page.waitForResponse(/assets\/app-\w+\.js/)
    await page.goto(`${url}console/#/advanced/url_filter`)
    expect((await script).headers()['content-encoding']).toBe('gzip')
    await signIn(page)
    await page.getByLabel('Sites').fill('example.com')
    await page.getByRole('button', { name: 'Save' }).click()
    await expect(page.getByText('Operation succeeded')).toBeVisible()

    // This server sends no policy, so the page guards itself.
    await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow('Content Security Policy')
    await page.route(`${url}framing`, (route) =>
      route.fulfill({ contentType: 'text/html', body: '<iframe src="console/"></iframe>' }),
    )
    await page.goto(`${url}framing`)
    await expect(page.frameLocator('iframe').locator('body')).toHaveText('This page could not be loaded.')
  } finally {
    httpd.kill()
    await router.close()
  }
})
