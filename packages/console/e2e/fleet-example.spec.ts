import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import sirv from 'sirv'
import { build } from 'vite'
import { listen } from '../../simulator/src/server'

const EXAMPLE = resolve(import.meta.dirname, '../../../examples/fleet')

test('the fleet example runs 200 routers in under 150 lines', async ({ page }, testInfo) => {
  const sources = readdirSync(EXAMPLE).filter((name) => /\.tsx?$/.test(name))
  const code = sources.map((name) => readFileSync(join(EXAMPLE, name), 'utf8')).join('')
  expect(code.match(/\n/g).length).toBeLessThan(150)

  const outDir = testInfo.outputPath('site')
  await build({ root: EXAMPLE, configFile: false, logLevel: 'error', build: { outDir, minify: false } })
  const server = await listen(sirv(outDir, { dev: true }))
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  )
  await page.clock.install()
  await page.goto(server.url)

  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  const row = (name: string) => page.locator('tr', { has: page.getByText(name, { exact: true }) })
  /** Moves the page's clock until an element shows the text. */
  const until = (text: string | RegExp, where = page.locator('main')) =>
    expect(async () => {
      await page.clock.runFor(1000)
      expect(await where.textContent()).toMatch(text)
    }).toPass({ intervals: [0], timeout: 60_000 })

  await test.step('the rows in view are live, and no others', async () => {
    await until('Unreachable', row('Shop 7'))
    await expect(row('Shop 8')).toContainText(/Online.*2\.4\.1.*dBm/)
    await expect(row('Shop 50')).toContainText('No answer yet')
    await row('Shop 50').scrollIntoViewIfNeeded()
    await until('Online', row('Shop 50'))
  })

  await test.step('one router is mended, and the others have drifted', async () => {
    await press('Shop 2')
    await press('Compare')
    await until('time.example.com')
    await press('Apply')
    await until('Compare')
    await press('Close')
    await press('Find drift')
    await until('Not done, unreachable: 10')
    await until('Drifted: 189')
    await expect(row('Shop 2')).toContainText('In sync')
  })

  await test.step('a key reaches every router that answers', async () => {
    await press('Push a WiFi key')
    await page.getByLabel('New key', { exact: true }).fill('correct horse')
    await press('Change it everywhere')
    await until('Key changed: 190')
    await until('Find drift')
    await press('Shop 3')
    await expect(page.getByLabel('Password', { exact: true })).toHaveValue('correct horse')
    await press('Close')
  })

  await test.step('a firmware goes out in stages', async () => {
    await press('Roll out 3.0.0')
    await press('Upgrade all')
    await until('Upgraded in stage 1: 1 · Upgraded in stage 2: 10 · Upgraded in stage 3: 179')
    await until('3.0.0', row('Shop 1'))
  })

  await server.close()
  expect(errors).toEqual([])
})
