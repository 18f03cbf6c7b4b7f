import { readFile } from 'node:fs/promises'
import { generate } from 'lean-qr/nano'
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, storedText, visit } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit' })

const [PRIVATE, PUBLIC] = [1, 2].map((byte) => Buffer.alloc(32, byte).toString('base64'))

const FILE = `\uFEFF[Interface]
PrivateKey = ${PRIVATE}
Address = 10.64.0.2/32
DNS = 10.64.0.1
PostUp = iptables -I OUTPUT -j REJECT

[Peer]
PublicKey = ${PUBLIC}
AllowedIPs = 0.0.0.0/0
Endpoint = zurich.vpn.example:51820
`

/** The places of a QR code's dark modules, inside its quiet zone. */
function modulesOf(text: string): string[] {
  const code = generate(text)
  const places = [...Array(code.size).keys()]
  return places.flatMap((y) => places.flatMap((x) => (code.get(x, y) ? `${x + 4} ${y + 4}` : [])))
}

test("a provider's file connects, Home says so, and a new device's code is its file", async ({ page, app }) => {
  const sent: string[] = []
  page.on('request', (request) => sent.push(`${request.postData()}`))
  const dialog = page.getByRole('dialog')
  const connected = page.getByText('All traffic goes through the VPN.')

  await app.open('/service/wireguard')
  await button(page, 'Add profile').click()
  const buffer = Buffer.from(FILE, 'utf16le')
  await field(page, 'WireGuard file').setInputFiles({ name: 'Zürich.conf', mimeType: 'text/plain', buffer })
  await expect(field(page, 'Name')).toHaveValue('Zürich')
  await expect(dialog).toContainText('Not used: PostUp')
  expect(await storedText(page)).not.toContain(PRIVATE)
  await button(dialog, 'Save').click()
  await app.advanceUntil(async () => (await connected.isVisible()) && !(await dialog.isVisible()))

  const server = page.getByRole('region', { name: 'VPN server' })
  await server.getByLabel('Enable').click()
  await button(server, 'Save').click()
  await app.advanceUntil(() => button(page, 'Add a device').isVisible())
  await button(page, 'Add a device').click()
  await field(page, 'Name').fill('Work phone')
  await button(dialog, 'Save').click()
  const code = page.getByRole('img', { name: 'WireGuard file' })
  await app.advanceUntil(() => code.isVisible())
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()])
  const file = await readFile(await download.path(), 'utf8')
  expect(download.suggestedFilename()).toBe('Work-phone.conf')
  expect(file).toContain('Endpoint = 203.0.113.24:51820')
  expect((await code.locator('path').getAttribute('d'))?.match(/\d+ \d+/g)).toEqual(modulesOf(file))
  const [, key = ''] = /PrivateKey = (.{44})/.exec(file) ?? []
  expect(`${sent}${await storedText(page)}`).not.toContain(key)
  await button(page, 'Done').click()

  await page.setViewportSize({ width: 360, height: 800 })
  await expectAccessible(page)
  await expectNoSidewaysScroll(page)
  await visit(page, '/home')
  await expect(page.locator('main a[href="#/service/wireguard"]')).toBeVisible()
  await expect(connected).toBeVisible()
})
