import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, heading, loadScreen } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit' })

for (const [width, colorScheme] of [
  [1280, 'light'],
  [360, 'dark'],
] as const)
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme })

    test('UPnP is switched on, which changes one line, and a port is closed', async ({ page, app }) => {
      const before = { ...app.simulator.files }
      const ports = page.getByRole('button', { name: /^Close port: / })
      await app.open('/advanced/upnp')
      await field(page, 'Enable').click()
      await expect(page.getByRole('dialog')).toContainText('without asking you')
      await expectAccessible(page)
      await button(page, 'Switch on').click()
      await app.advanceUntil(async () => (await ports.count()) === 3)
      expect(app.simulator.files).toEqual({
        ...before,
        '/etc/config/upnpd': before['/etc/config/upnpd'].replace("enabled '0'", "enabled '1'"),
      })
      await expectAccessible(page)
      await expectNoSidewaysScroll(page)

      await button(page, 'Close port: UDP 3074').click()
      await button(page, 'Close port').click()
      await expect(ports).toHaveCount(2)
      await expect(page.getByRole('table')).not.toContainText('3074')
    })
  })

test("a pack's tab is found with a menu file that does not know it, until the file turns it off", async ({
  page,
  app,
}) => {
  const adv: Record<string, boolean> = { adv_dmz: true }
  await page.route('**/menu_conf.json*', (route) => route.fulfill({ json: { adv } }))
  await app.open('/home')
  await button(page, 'Search').click()
  await field(page, 'Page or keyword').fill('nat-pmp')
  await page.getByRole('dialog').getByRole('link', { name: /UPnP/ }).click()
  await expect(field(page, 'Enable')).toBeVisible()

  adv.upnp = false
  await page.reload()
  await expect(heading(page)).toHaveText('Page not found')
})

test('a router without the package has no such tab', async ({ page, app }) => {
  delete app.simulator.files['/etc/config/upnpd']
  await app.open('/home')
  await loadScreen(page, '/advanced/dmz_host')
  await expect(page.locator('[href="#/advanced/upnp"]')).toHaveCount(0)
})
