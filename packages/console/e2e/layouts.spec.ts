import { expect, expectAccessible, test } from './fixtures'
import { button, field, loadScreen, mainMenu } from './shell-controls'
import { routesOf } from './stock-routes'

const CELLULAR = ['/network/net_type', '/network/sims', '/network/modem', '/network/sms']
const ROUTED = [
  '/network/ttl',
  '/wifi/scan',
  '/network/sqm',
  '/advanced/ddns',
  '/advanced/upnp',
  '/network/nat',
  '/network/qos',
  '/network/usage',
  '/network/uplinks',
  '/service/wireguard',
  '/service/vpn',
  '/service/pptp',
  '/service/l2tp',
  '/service/openvpn',
  '/advanced/dmz_host',
  '/advanced/dispatch',
  '/service/dispatch',
  '/advanced/black_list',
  '/advanced/parent',
]

/** A layout, the tabs that it has no use for, and what some of the others must say. */
const LAYOUTS = [
  ['tri-band', CELLULAR, { '/home': /WAN\s*Connected/ }],
  [
    'access-point',
    [...CELLULAR, '/network/lan', '/network/ipv6', '/network/dhcp', ...ROUTED, '/advanced/url_filter', '/system/flow'],
    { '/home': /^(?!.*WAN).*Online.*Access point/s, '/network/wan': /It is an access point/ },
  ],
  ['swconfig', CELLULAR, { '/network/dhcp': /192.168.1.100 – 192.168.1.254/ }],
  ['dsa-vlans', CELLULAR, { '/home': /LAN\s*Connected\D*IP address\s*192.168.1.1/ }],
  ['pppoe-vlan', CELLULAR, { '/network/ipv6': /2001:db8::24/, '/network/wan': /203.0.113.77/ }],
  ['modem-only', ['/network/ipv6'], { '/home': /^(?!.*Not connected).*5G NSA/s, '/network/wan': /by SIM card/ }],
  ['several-lans', CELLULAR, { '/network/dhcp': /^(?!.*Not in force).*172.16.0.20/s }],
  ['renamed', CELLULAR, { '/home': /WAN\s*Connected.*LAN\s*Connected/s, '/network/wan': /203.0.113.24/ }],
] as const

// No layout changes what these show, so the first one stands for all.
const SAME_EVERYWHERE = /^\/system\/(?!flow|setup)|^\/service\/(vpn|l2tp|dispatch)$|^\/utils\/diagnostics$/

for (const [index, [openwrt, lacking, texts]] of LAYOUTS.entries()) {
  test.describe(openwrt, () => {
    test.use({ openwrt, brand: 'summit' })

    test('every tab is true of it, and changes nothing', async ({ page, app }) => {
      const routes = await routesOf('summit')
      const before = { ...app.simulator.files }
      const main = page.getByRole('main')
      await app.open('/home')
      const offered = () =>
        mainMenu(page)
          .locator('a')
          .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)))
      const hidden = (shown) => routes.filter((route) => !shown.includes(route)).sort()
      await expect.poll(async () => hidden(await offered())).toEqual([...lacking].sort())
      for (const route of await offered()) {
        if (index && SAME_EVERYWHERE.test(route)) continue
        await loadScreen(page, route)
        await expect(main.getByRole('alert'), route).toHaveCount(0)
        expect.soft(await main.textContent(), route).not.toMatch(/undefined|NaN|\[object|does not support/)
        if (texts[route]) await expect(main, route).toContainText(texts[route])
      }
      expect(app.simulator.files).toEqual(before)
    })
  })
}

test.describe('a wrong PPPoE password', () => {
  test.use({ openwrt: 'pppoe-vlan' })

  test('is put to the owner, and undone on Cancel', async ({ page, app }) => {
    const before = { ...app.simulator.files }
    await app.open('/network/wan')
    await field(page, 'Password').fill('mistyped')
    await button(page, 'Save').click()
    const question = page.getByRole('dialog', { name: 'Keep the change' })
    await app.advanceUntil(() => question.isVisible())
    await expectAccessible(page)
    await button(question, 'Cancel').click()
    await app.advanceUntil(() => page.getByText('stopped after the change. The router has undone').isVisible(), 1000)
    await expect(field(page, 'Password')).toHaveValue('mistyped')
    expect(app.simulator.files).toEqual(before)
  })
})
