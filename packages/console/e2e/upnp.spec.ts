import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, heading, loadScreen, openRows } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit' })

for (const [width, colorScheme] of [
  [1280, 'light'],
  [360, 'dark'],
] as const)
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme })

    test('UPnP is switched on, which changes one line, and a port is closed', async ({ page, app }) => {
      const before = { ...app.simulator.files }
      const ports = page.getByRole('button', { name: /^Close port: /, includeHidden: true })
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

      await openRows(page)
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

const DAEMON = '/usr/sbin/miniupnpd'
const LUCI_APP = '/usr/share/rpcd/acl.d/luci-app-upnp.json'

test('without its packages the tab names them and the command, and works once they are there', async ({
  page,
  app,
}) => {
  const { files } = app.simulator
  const installed = { ...files, '/etc/config/upnpd': files['/etc/config/upnpd'].replace("enabled '0'", "enabled '1'") }
  const command = page.getByRole('main').locator('code')
  for (const path of [DAEMON, LUCI_APP, '/etc/config/upnpd']) delete files[path]
  await page.setViewportSize({ width: 360, height: 800 })
  await app.open('/home')
  await loadScreen(page, '/advanced/upnp')
  await expect(command).toHaveText('opkg update && opkg install miniupnpd-nftables luci-app-upnp')
  await expect(field(page, 'Enable')).toHaveCount(0)
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
  await button(page, 'Check again').click()
  await expect(page.getByText('Not installed yet.')).toBeVisible()

  Object.assign(files, installed, { [LUCI_APP]: undefined })
  await button(page, 'Check again').click()
  await expect(field(page, 'Enable')).toBeVisible()
  await expect(command).toHaveText('opkg update && opkg install luci-app-upnp')
  await expect(page.getByText('To list them')).toBeVisible()

  Object.assign(files, installed)
  await button(page, 'Check again').click()
  await expect(command).toHaveCount(0)
  await expect(page.getByRole('table')).toContainText('3074')
})

test('settings that an upgrade to 25.12 has kept do not pass for the package', async ({ page, app }) => {
  Object.assign(app.simulator.files, { [DAEMON]: undefined, '/usr/bin/apk': 'ELF' })
  await app.open('/advanced/upnp')
  await expect(page.getByRole('main').locator('code')).toHaveText('apk update && apk add miniupnpd-nftables')
  await expect(field(page, 'Enable')).toHaveCount(0)
})
