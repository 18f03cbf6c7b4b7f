import { readFile } from 'node:fs/promises'
import { STOCK_TABS } from '../src/features/tabs'
import { expect, test } from './fixtures'
import { liveIn } from './lived-in'
import { meddle } from './meddle'
import { button, choose, field, loadScreen, storedText, visit } from './shell-controls'

const MARKUP = `=1+1"'><img class=foreign src=x>`

test('markup in every string from the router stays text, on every route and in downloads', async ({ page, app }) => {
  test.slow()
  await liveIn(app.simulator)
  // Numbers and switches stay as they are, so that every part of each screen is there.
  const taint = (key: string, value: unknown) =>
    typeof value === 'string' && key !== 'access_token' && !/^-?\d+(\.\d+)?$/.test(value) ? MARKUP : value
  meddle(app.simulator, async (operation, forward) => {
    const reply = await forward()
    return operation === 'sysupgrade_backup' ? reply : Response.json(JSON.parse(await reply.text(), taint))
  })
  const main = page.getByRole('main')
  const foreign = page.locator('.foreign, a:not([href^="#"])')
  async function download() {
    const [file] = await Promise.all([page.waitForEvent('download'), button(main, 'Download').click()])
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') }
  }

  await page.goto(app.url)
  await expect(main).toContainText(MARKUP)
  await app.signIn()
  await expect(page.getByRole('contentinfo')).toContainText(MARKUP)
  for (const route of ['/home', ...STOCK_TABS.map((screen) => screen.route)]) {
    await loadScreen(page, route)
    await expect(foreign, route).toHaveCount(0)
  }

  await visit(page, '/utils/investigate')
  await button(main, 'Scan').click()
  await expect(main.getByRole('table')).toContainText(MARKUP)
  await expect(foreign).toHaveCount(0)
  await visit(page, '/utils/diagnostics')
  await main.getByRole('combobox').or(main.getByRole('textbox')).first().fill('example.com')
  await page.keyboard.press('Enter')
  await expect(main).toContainText(MARKUP)
  await expect(foreign).toHaveCount(0)

  await visit(page, '/system/log')
  await expect(main.getByRole('table')).toContainText(MARKUP)
  expect((await download()).text.split('\r\n')[1]).toBe(`"","Other","'=1+1""'><img class=foreign src=x>"`)
  await visit(page, '/system/backup')
  await expect(button(main, 'Restore')).toBeVisible()
  expect((await download()).name).toMatch(/^backup-1-1-img-class-foreign-src-x-[\d-]{10}\.tar\.gz$/)
})

test('no token or password reaches a message, the console, storage, the URL or a referrer', async ({ page, app }) => {
  const seen: string[] = []
  page.on('console', (message) => seen.push(message.text()))
  page.on('framenavigated', (frame) => seen.push(frame.url()))
  page.on('request', (request) => seen.push(request.headers().referer ?? ''))
  const main = page.getByRole('main')
  async function expectFailure(within = main) {
    await expect(within.getByRole('alert').first()).toBeVisible()
    seen.push(await page.locator('body').innerText())
    // The cookie is the token's one place.
    seen.push((await storedText(page)).replace(/token_\d+=\w+/, ''))
  }
  // A router's own error page may quote the request.
  const echo = (name: string) =>
    meddle(app.simulator, async (operation, forward) => {
      if (operation !== name) return forward()
      await forward()
      return new Response(`Bad request: ${JSON.stringify(app.simulator.requests.at(-1))}`, { status: 500 })
    })

  await page.goto(`${app.url}#/network/wan`)
  await field(page, 'Username').fill('admin')
  await field(page, 'Password').fill('hush-login')
  app.simulator.faults = { drop: 'before', only: ['login'] }
  await page.keyboard.press('Enter')
  await expectFailure()
  app.simulator.faults = {}
  const stopEcho = echo('login')
  await page.keyboard.press('Enter')
  await expect(main).toContainText('could not be read')
  await expectFailure()
  stopEcho()
  await app.signIn()

  await main.getByRole('combobox').first().selectOption('pppoe')
  await main.locator('[type=password]').fill('hush-pppoe')
  await field(page, 'Username').fill('owner')
  app.simulator.faults = { html: true, only: ['set_wan_config'] }
  await button(main, 'Save').click()
  await expectFailure()

  echo('change_password')
  await choose(page, 'User', 'Change Password')
  await field(page, 'Old password').fill('hush-old')
  await field(page, 'New password').fill('hush-admin')
  await field(page, 'Repeat new password').fill('hush-admin')
  await page.keyboard.press('Enter')
  await expectFailure(page.getByRole('dialog'))

  const token = `${app.simulator.requests.findLast(({ token }) => token)?.token}`
  expect([token.length > 8, seen.join().includes('owner')]).toEqual([true, true])
  expect(seen.filter((text) => text.includes('hush') || text.includes(token))).toEqual([])
})
