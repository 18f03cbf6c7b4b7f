import { expect, test } from './fixtures'
import { button, choose, field, heading, visit } from './shell-controls'

test.describe('a Chinese browser', () => {
  test.use({ locale: 'zh-CN' })

  test('gets Chinese only while show_zh allows it', async ({ page, app }) => {
    await page.goto(app.url)
    await expect(button(page, '登录')).toBeVisible()
    await expect(field(page, '语言').locator('option')).toHaveText(['English', 'Deutsch', 'Français', '中文'])

    app.simulator.menu.config = { show_zh: 0 }
    await page.reload()
    await expect(field(page, 'Language').locator('option')).toHaveText(['English', 'Deutsch', 'Français'])
    await expect(page.locator('html')).toHaveAttribute('lang', 'en')
  })
})

test('dark mode follows the system until chosen, and a change of language keeps it and the draft', async ({
  page,
  app,
}) => {
  const root = page.locator('html')
  await app.open('/wifi/5g')
  await expect(root).toHaveCSS('color-scheme', 'light')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(root).toHaveCSS('color-scheme', 'dark')

  await field(page, 'SSID').fill('Workshop')
  await button(page, 'User').click()
  await field(page, 'Appearance').selectOption('Light')
  await field(page, 'Language').selectOption('Deutsch')
  await expect(button(page, 'Speichern')).toBeVisible()
  await expect(root).toHaveAttribute('lang', 'de')
  await expect(root).toHaveCSS('color-scheme', 'light')
  await expect(field(page, 'SSID')).toHaveValue('Workshop')
})

test('arrow keys step through the languages, and only the button loads one', async ({ page, app }) => {
  await page.goto(app.url)
  let loads = 0
  page.on('load', () => loads++)
  await field(page, 'Language').press('ArrowDown')
  await expect(button(page, 'Deutsch')).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await expect(field(page, 'Language')).toHaveValue('fr')
  await page.keyboard.press('Tab')
  await expect(button(page, 'Français')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(field(page, 'Langue')).toHaveValue('fr')
  await expect.poll(() => loads).toBe(1)
})

test('the footer ticks, and dropdowns close outside, on Escape and on navigation', async ({ page, app }) => {
  await app.open('/')
  const footer = page.getByRole('contentinfo')
  await expect(footer).toContainText(/VR-500 5G.*192\.168\.1\.1.*2\.4\.1.*Router.*Authorization\s*authorized/)
  const seconds = async () =>
    ((await footer.innerText()).match(/(?<=\s)\d\d:\d\d:\d\d(?=\s)/g) ?? []).map(
      (time) => Date.parse(`2000-01-01T${time}Z`) / 1000,
    )
  const before = await seconds()
  await app.advance(20_000)
  const ticked = async () =>
    (await seconds()).map((now, index) => (now - Number(before[index]) + 86_400) % 86_400 >= 19)
  await expect.poll(ticked).toEqual([true, true])

  const user = button(page, 'User')
  for (const close of [
    () => footer.click(),
    () => page.keyboard.press('Escape'),
    () => button(page, 'System').click(),
    () => visit(page, '/wifi/5g'),
  ]) {
    await user.click()
    await expect(button(page, 'Logout')).toBeVisible()
    await close()
    await expect(user).toHaveAttribute('aria-expanded', 'false')
  }

  await choose(page, 'System', 'Time to Restart')
  await expect(page).toHaveURL(/#\/system\/settings$/)
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter')
  await expect(heading(page)).toBeFocused()
})

test('Home says why the router is offline', async ({ page, app }) => {
  app.simulator.setUplink({ cable: false, sim: false })
  await app.open('/')
  await expect(page.getByText('Offline', { exact: true })).toBeVisible()
  await expect(page.getByText('No SIM card was found.')).toBeVisible()
  await page.getByRole('status').getByRole('link', { name: 'Settings' }).click()
  await expect(page).toHaveURL(/#\/network\/net_type$/)
})

test.describe('without a modem', () => {
  test.use({ profile: 'no-modem' })

  test('Home shows and polls nothing about one', async ({ page, app }) => {
    const operations = () => app.simulator.requests.map(({ operation }) => operation)
    await app.open('/')
    await expect(page.getByText('Cable', { exact: true })).toBeVisible()
    await app.advance(31_000)
    await expect.poll(() => operations().filter((name) => name === 'get_network_topology')).toHaveLength(2)
    expect(operations().filter((name) => name.includes('module'))).toEqual([])
    await expect(page.getByRole('main')).not.toContainText('3G/4G/5G')
  })
})

test('a problem that appears on blur does not take the click from a button', async ({ page, app }) => {
  await app.open('/advanced/acl')
  await button(page, 'Add rule').click()
  const address = field(page, 'Source IP')
  await address.fill('192.0.2')
  await button(page, 'Cancel').scrollIntoViewIfNeeded()
  const { x, y } = (await button(page, 'Cancel').boundingBox()) ?? { x: 0, y: 0 }
  await page.mouse.move(x + 20, y + 3)
  await page.mouse.down()
  await app.advance(500)
  await expect(address).toHaveAttribute('aria-invalid', 'false')
  await page.mouse.up()
  await expect(page.getByRole('dialog')).toBeHidden()

  await button(page, 'Add rule').click()
  await address.fill('192.0.2')
  await field(page, 'Target IP').click()
  await expect(address).toHaveAccessibleDescription('Please enter the correct IP address')
})

test('a file can be dropped anywhere on its zone', async ({ page, context, app }) => {
  await app.open('/system/update')
  const zone = await page.getByText('Drop a file here').boundingBox()
  const { x = 0, y = 0, height = 0 } = zone ?? {}
  const devTools = await context.newCDPSession(page)
  const data = { items: [], files: [import.meta.filename], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: x + 10, y: y + height - 5, data })
  await expect(page.getByText('shell-frame.spec.ts (')).toBeVisible()
})
