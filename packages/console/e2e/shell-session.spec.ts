import { expect, save, test } from './fixtures'
import { button, choose, field, heading, storedText, visit } from './shell-controls'

test('the guard leads to the sign-in, and from there only to a known route', async ({ page, app }) => {
  await page.goto(`${app.url}#/wifi/5g`)
  await expect(page).toHaveURL(`${app.url}#/login?redirect=%2Fwifi%2F5g`)
  await expect(page.getByRole('main')).toContainText(/VR-500 5G.*2\.4\.1.*3 days/)

  for (const [username, password, message] of [
    ['', '', 'This field cannot be empty.'],
    ['nobody', 'admin', 'User does not exist'],
    ['admin', 'x', 'Username or password is wrong, please try again'],
  ] as const) {
    await field(page, 'Username').fill(username)
    await field(page, 'Password').fill(password)
    await button(page, 'Log in').click()
    await expect(page.locator(':focus')).toHaveAccessibleDescription(message)
  }
  await page.route(
    /op=login/,
    async (route) => {
      await expect(page.getByRole('dialog', { name: 'Logging in…' })).toBeVisible()
      await route.fallback()
    },
    { times: 1 },
  )
  await app.signIn()
  await expect(page).toHaveURL(`${app.url}#/wifi/5g`)
  await expect(page.getByText('Login successful')).toBeVisible()

  for (const target of ['//example.com', 'https://example.com/', '/wifi/6g', '/login']) {
    await visit(page, `/login?redirect=${encodeURIComponent(target)}`)
    await expect(page).toHaveURL(`${app.url}#/home`)
  }
})

test('under a host name, the cookies are strict and per port, and logout clears them and the drafts', async ({
  page,
  context,
  app,
}) => {
  const url = app.url.replace('127.0.0.1', 'router.test')
  const { port } = new URL(url)
  await page.goto(`${url}#/advanced/acl`)
  await app.signIn()
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  const cookies = (await context.cookies()).map(({ name, sameSite, expires }) => [name, sameSite, expires])
  expect(cookies.sort()).toEqual([
    [`role_${port}`, 'Strict', -1],
    [`token_${port}`, 'Strict', -1],
    [`username_${port}`, 'Strict', -1],
  ])

  await page.reload()
  await button(page, 'Add rule').click()
  await field(page, 'Target port').fill('25')
  await save(page, page.getByRole('dialog'))
  await field(page, 'Sites').fill('example.org')
  expect(await storedText(page)).toContain('example.org')
  await choose(page, 'User', 'Logout')
  await expect(page.getByText('Logout successful')).toBeVisible()
  await expect(page).toHaveURL(`${url}#/login`)
  await expect.poll(() => app.simulator.requests.map(({ operation }) => operation)).toContain('logout')
  expect(await context.cookies()).toEqual([])
  expect(await storedText(page)).not.toContain('example.org')
})

test('over HTTPS, the cookies are Secure, and the sign-in survives a reload', async ({ page, context, app }) => {
  await app.serveAs('https://router.test')
  await page.goto('https://router.test/')
  await app.signIn()
  expect((await context.cookies()).map(({ name, secure }) => [name, secure]).sort()).toEqual([
    ['role_443', true],
    ['token_443', true],
    ['username_443', true],
  ])
  await page.reload()
  await choose(page, 'User', 'Logout')
  await expect.poll(() => context.cookies()).toEqual([])
})

test('the password is changed with Enter, once it is acceptable', async ({ page, app }) => {
  await app.open('/')
  await choose(page, 'User', 'Change Password')
  async function attempt(old: string, next: string, repeated = next) {
    await field(page, 'Old password').fill(old)
    await field(page, 'New password').fill(next)
    await field(page, 'Repeat new password').fill(repeated)
    await page.keyboard.press('Enter')
  }
  const expectProblem = (text: string | RegExp) => expect(page.locator(':focus')).toHaveAccessibleDescription(text)

  await attempt('admin', '1234')
  await expectProblem('Password length must not be less than 5')
  await attempt('admin', '密码12345')
  await expectProblem('Password cannot contain Chinese')
  await attempt('admin', '12345', '12346')
  await expectProblem(/^The two new passwords are inconsistent/)
  await attempt('wrong', '12345')
  await expectProblem('The old password is wrong')
  await attempt('admin', ' n3w&pass%+ ')
  await expect(page.getByText('Password updated')).toBeVisible()
  expect(await storedText(page)).not.toContain('n3w')

  await button(page, 'Logout').click()
  await app.signIn(' n3w&pass%+ ')
})

test('a draft survives an expired sign-in, and names the secret that was not stored', async ({ page, app }) => {
  await app.open('/wifi/5g')
  await field(page, 'SSID').fill('Workshop')
  await field(page, 'Password').fill('very-secret-key')
  expect(await storedText(page)).not.toContain('very-secret')

  app.simulator.expireTokens()
  await app.advance(10_000)
  await expect(page.getByRole('dialog')).toContainText('You have not operated for a long time, please log in again')
  await button(page, 'Log in').click()
  await app.signIn()
  await expect(field(page, 'SSID')).toHaveValue('Workshop')
  await expect(field(page, 'Password')).not.toHaveValue('very-secret-key')
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/type it again/)
})

test('leaving a changed form asks first', async ({ page, app }) => {
  await app.open('/wifi/5g')
  const stored = await field(page, 'SSID').inputValue()
  await field(page, 'SSID').fill('Workshop')
  await page.getByRole('link', { name: 'Home' }).click()
  await button(page, 'Cancel').click()
  await expect(page).toHaveURL(/#\/wifi\/5g$/)

  const question = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.accept()
    return dialog.type()
  })
  await page.reload()
  expect(await question).toBe('beforeunload')
  await expect(field(page, 'SSID')).toHaveValue('Workshop')

  await page.getByRole('link', { name: 'Home' }).click()
  await button(page, 'Leave page').click()
  await expect(heading(page)).toHaveText('Home')
  await visit(page, '/wifi/5g')
  await expect(field(page, 'SSID')).toHaveValue(stored)
})

test('a reboot asks, survives a reload, is sent once and ends at the sign-in', async ({ page, app }) => {
  await app.open('/wifi/5g')
  await choose(page, 'System', 'Reboot')
  await button(page.getByRole('dialog'), 'Reboot').click()
  const progress = page.getByRole('dialog', { name: 'Rebooting, please wait' })
  await expect(progress).toContainText('Keep the power on.')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await expect(progress).toBeVisible()
  await page.reload()
  await expect(progress).toBeVisible()

  await app.advanceUntilReloaded()
  await expect(page.getByText('Restart successful')).toBeVisible()
  await page.reload()
  await app.signIn()
  await expect(field(page, 'SSID')).toBeVisible()
  expect(app.simulator.requests.filter(({ operation }) => operation === 'reboot')).toHaveLength(1)
})

test('a factory reset drops settings and drafts, and ends at the sign-in', async ({ page, app }) => {
  await app.open('/advanced/acl')
  await field(page, 'Sites').fill('example.org')
  await save(page, page.locator('form', { has: field(page, 'Sites') }))
  await field(page, 'Sites').fill('example.net')
  await choose(page, 'System', 'Reset')
  await expect(page.getByRole('dialog')).toContainText('Are you sure you want to restore factory settings?')
  await button(page.getByRole('dialog'), 'Reset').click()
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText('http://192.168.1.1/')

  await app.advanceUntilReloaded()
  await expect(page.getByText('Factory reset succeeded')).toBeVisible()
  await app.signIn()
  await expect(field(page, 'Sites')).not.toHaveValue(/example\.(org|net)/)
})

test('at fail_max the token goes, the data stays, and the page reloads once the router answers', async ({
  page,
  context,
  app,
}) => {
  app.simulator.menu.config = { fail_max: 3 }
  await app.open('/')
  await expect(page.getByText('203.0.113.24')).toBeVisible()
  await expect(page.getByText('SSID')).toHaveCount(2)
  app.simulator.faults = { drop: 'before' }
  await app.advance(3000)
  await expect(page.getByText('Network or server error').first()).toBeVisible()
  await app.advance(3000)
  await expect(page.getByRole('dialog')).toContainText('This page reloads when the router answers again.')
  expect(await context.cookies()).toEqual([])
  await button(page, 'Close').click()
  await expect(page.getByText('203.0.113.24')).toBeVisible()
  await expect(page.getByText('These values may be out of date.').first()).toBeVisible()

  app.simulator.faults = {}
  await app.advanceUntil(() => field(page, 'Username').isVisible())
})

test('with storage blocked, signing in, saving and dark mode still work', async ({ page, app }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      })
  })
  await app.open('/advanced/acl')
  await field(page, 'Sites').fill('example.org')
  await save(page, page.locator('form', { has: field(page, 'Sites') }))
  await button(page, 'User').click()
  await field(page, 'Appearance').selectOption('Dark')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})

test('with storage blocked, the language can still be changed', async ({ page, app }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await page.goto(app.url)
  await page.getByLabel('Language').selectOption('fr')
  await expect(page.getByRole('button', { name: 'Se connecter' })).toBeVisible()
})
