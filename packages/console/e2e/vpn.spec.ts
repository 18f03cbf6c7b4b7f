import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures'
import { button, field, loadScreen } from './shell-controls'

test.use({ openwrt: 'default', brand: 'summit' })

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
const PROFILE = 'client\nremote nl.vpn.example 443 tcp\nauth-user-pass\nca ca.crt\nup /etc/dns.sh\nblock-outside-dns\n'
const CA = '-----BEGIN CERTIFICATE-----\nQUJD\n-----END CERTIFICATE-----\n'

test("a provider's profile asks for its file and login, names a wrong password, and shows on Home", async ({
  page,
  app,
}) => {
  const shows = (text: string) => app.advanceUntil(() => page.getByText(text).first().isVisible())
  const { files } = app.simulator
  files['/usr/sbin/xl2tpd'] = undefined
  await app.open('/service/openvpn')
  await field(page, 'Import profile').setInputFiles(file('nl.ovpn', PROFILE))
  await shows('Now add these files here: CA certificate (ca.crt)')
  await expect(page.getByText('Not used: up, block-outside-dns')).toBeVisible()
  await expectAccessible(page)
  await field(page, 'Import profile').setInputFiles(file('ca.crt', CA))
  await shows('Check, then save.')
  await field(page, 'Username').fill('me')
  await field(page, 'Password').fill('wrong')
  await button(page, 'Save').click()
  await shows('Operation succeeded')
  await shows('The server refused the username or password.')
  expect(files['/etc/openvpn/console-a.ovpn']).toMatch(/^remote nl\.vpn\.example$/m)
  expect(files['/etc/openvpn/console-a.ovpn']).not.toMatch(/dns/)

  await page.setViewportSize({ width: 360, height: 800 })
  await expectNoSidewaysScroll(page)
  await field(page, 'Password').fill('secret')
  await button(page, 'Save').click()
  await shows('Operation succeeded')

  // The login stays for another server of the same provider, and for no other.
  await field(page, 'Import profile').setInputFiles(
    file('de.ovpn', `remote de.vpn.example\nauth-user-pass\n<ca>\n${CA}</ca>`),
  )
  await expect(field(page, 'Server address')).toHaveValue('de.vpn.example')
  await expect(field(page, 'Password')).toHaveValue('secret')
  await field(page, 'Import profile').setInputFiles(file('other.ovpn', PROFILE))
  await expect(field(page, 'Password')).toHaveValue('')
  await button(page, 'Discard changes').click()

  await loadScreen(page, '/home')
  await shows('All traffic goes through the VPN.')
  await loadScreen(page, '/service/pptp')
  await shows("PPTP's encryption is broken")
  await loadScreen(page, '/service/l2tp')
  await expect(page.getByRole('main').locator('code')).toHaveText('opkg update && opkg install xl2tpd')
})
