import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect, settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import * as kit from '../../index'
import { generateWifiPassword, isWeakWifi, QuickSetup, SetupChecklist, setupFeature, wifi6, wifiNight } from './index'

const FIRST_RUN = { setup: { isFirstRun: true, factoryPassword: 'admin' } }

const onOpenwrt = (options = {}) => connectOpenwrt({ features: [setupFeature], packages: ['wifi-times'], ...options })

async function show({ device }, content, host = {}) {
  render(
    <kit.KitProvider host={host}>
      <kit.DeviceProvider device={device}>{content}</kit.DeviceProvider>
    </kit.KitProvider>,
  )
  await wait(1000)
}

const pageText = () => document.body.textContent

test('a stop half way says what was saved, and Retry sends only the rest', async () => {
  const router = await connect()
  const { simulator, sent } = router
  await show(router, <QuickSetup />, FIRST_RUN)
  for (const label of ['New password', 'Repeat new password']) fill(label, 'admin')
  await press('Next')
  expect(messageOf('New password')).toBe('This is the old password.')
  for (const label of ['New password', 'Repeat new password']) fill(label, 'tide and harbour')
  await press('Next')
  await press('Next')
  fill('WiFi name', 'Harbour')
  fill('WiFi password', 'short')
  await press('Next')
  expect(document.activeElement).toBe(field('WiFi password'))
  await press('Generate')
  await press('Next')
  await press('Next')
  expect(simulator.requests.filter(({ operation }) => /^(set|change)/.test(operation))).toEqual([])

  Object.assign(simulator.faults, { ignoreSaves: true, only: ['setWiFi5'] })
  await press('Apply')
  await wait(8000)
  expect(pageText()).toMatch(/Router passwordSaved.*2.4G WiFiSaved5G WiFiHarbour.*Stopped at: 5G WiFi/)
  simulator.faults.ignoreSaves = false
  await press('Retry')
  await wait(2000)
  expect(pageText()).toMatch(/The router is set up.*The internet works/)
  expect(['change_password', 'setWiFi2', 'setWiFi5'].map((name) => sent(name).length)).toEqual([1, 1, 2])
  expect(sent('setWiFi5')[1].body).toMatchObject({ ssid: 'Harbour', key: sent('setWiFi2')[0].body.key })
})

test("offline, it asks for the provider's login and tests it", async () => {
  const router = await connect({ profile: 'no-modem' })
  await settle(router.device.update(kit.wanConnection, { protocol: 'pppoe', username: 'home', password: 'wrong' }))
  await show(router, <QuickSetup />, { setup: { isFirstRun: true } })
  expect(pageText()).toMatch(/Step 1 of 3InternetNot online yet/)
  expect(screen.queryByLabelText('APN')).toBeNull()
  fill('Password', 'broadband')
  for (const name of ['Next', 'Next', 'Next', 'Apply']) await press(name)
  await wait(10_000)
  expect(pageText()).toMatch(/CableSaved.*The internet works · Cable/)
})

test('offline with a SIM, it asks for the cable that is in, whatever its port is called', async () => {
  const router = await onOpenwrt({ configuration: 'two-modems' })
  router.editFile('network', "device 'wan'", "device 'eth1'")
  await settle(router.device.update(kit.wanConnection, { primaryDns: '203.0.113.1' }))
  router.simulator.setUplink({ lease: false })
  await wait(10_000)
  const { ports } = await settle(router.device.read(kit.topology))
  expect(ports).toContainEqual({ name: 'eth1', connected: true, isWan: true })
  await show(router, <QuickSetup />, { setup: { isFirstRun: true } })
  expect(field('Protocol').value).toBe('dhcp')
  expect(screen.queryByLabelText('APN')).toBeNull()
})

test("it keeps to a role's screens, and to the fields that the brand locks", async () => {
  const router = await connect()
  const roles = { admin: { screens: ['/wifi', '/system/setup'], deny: ['changePassword'] } }
  await show(router, <QuickSetup />, { ...FIRST_RUN, roles, fields: { wifi5: { ssid: 'locked' } } })
  expect(pageText()).toMatch(/Step 1 of 2WiFi/)
  fill('WiFi name', 'Harbour')
  await press('Next')
  expect(screen.queryByLabelText('Time zone')).toBeNull()
  await press('Next')
  await press('Apply')
  await wait(2000)
  const names = [kit.wifi2, kit.wifi5].map((band) => router.device.state(band).value.ssid)
  expect(names).toEqual(['Harbour', expect.stringMatching(/-5G$/)])
  expect(router.sent('test_ping')).toEqual([])
})

test('the 6 GHz network gets the same name and password', async () => {
  const router = await onOpenwrt({ configuration: 'tri-band' })
  await show(router, <QuickSetup />, { setup: { isFirstRun: true } })
  await press('Next')
  fill('WiFi name', 'Harbour')
  fill('WiFi password', 'tide and harbour')
  for (const name of ['Next', 'Next', 'Apply']) await press(name)
  await wait(45_000)
  expect(pageText()).toContain('The router is set up')
  for (const band of [kit.wifi2, kit.wifi5, wifi6])
    expect(await settle(router.device.read(band))).toMatchObject({ ssid: 'Harbour', password: 'tide and harbour' })
})

test('a network with a RADIUS server is left alone', async () => {
  const router = await onOpenwrt()
  router.editFile('wireless', "encryption 'none'", "encryption 'wpa2'\n\toption key 'radius secret'")
  await show(router, <QuickSetup />, { setup: { isFirstRun: true } })
  for (const name of ['Next', 'Next', 'Next', 'Apply']) await press(name)
  await wait(30_000)
  const changed = router.changes().join()
  expect(changed).toContain('default_radio1.key=')
  expect(changed).not.toContain('default_radio0')
})

test('each line of the checklist goes with its fix', async () => {
  const router = await connect()
  const { device } = router
  await settle(device.update(kit.wifi2, { encryption: 'none' }))
  await settle(device.update(kit.wifi5, { password: '12345678' }))
  await settle(device.update(kit.dmz, { enabled: true, address: (await device.read(kit.neighbours))[0].address }))
  await settle(device.update(kit.domainFilter, { enabled: false, domains: ['example.com'] }))
  await show(router, <SetupChecklist />, {
    setup: { titleOf: (route) => (/url_filter/.test(route) ? 'Filter' : route) },
  })
  expect(screen.getAllByRole('status')).toHaveLength(5)
  expect(pageText()).toContain('Filter: some entries have no effect.')

  for (const name of ['Switch on', 'Switch off', 'Switch off']) {
    await press(name)
    await wait(1000)
  }
  for (const band of [kit.wifi5, kit.wifi2]) {
    await press('Secure it')
    const card = screen.getByRole('figure').textContent
    await press('Change WiFi')
    await wait(1000)
    const saved = device.state(band).value
    expect([card, isWeakWifi(saved)]).toEqual([expect.stringContaining(saved.password), false])
    await press('Close')
  }
  expect(pageText()).toBe('')
  expect([kit.dmz, kit.guestWifi, kit.domainFilter].map((one) => device.state(one).value.enabled)).toEqual([
    false,
    false,
    true,
  ])
})

test('a guest pass ends at its time, and the page follows', async () => {
  const router = await onOpenwrt()
  const local = (minutes: number) =>
    new Date(Date.now() + (minutes - new Date().getTimezoneOffset()) * 60_000).toISOString().slice(0, 16)
  await show(router, <QuickSetup />)
  fill('Valid until', local(-1))
  await press('New guest pass')
  expect(messageOf('Valid until')).toMatch(/in the future/)
  const end = local(1)
  fill('Valid until', end)
  await press('New guest pass')
  await wait(15_000)
  expect(router.changes()).toContain(`wireless.console_guest.console_until=${Date.parse(end) / 1000}`)
  expect(screen.getByRole('figure').textContent).toMatch(/Guest.*\w{4}-\w{4}.*Valid until/)
  await wait(65_000)
  expect(screen.queryByRole('figure')).toBeNull()
})

test('at night a band says so, and can still be saved', async () => {
  const router = await onOpenwrt({ configuration: 'tri-band' })
  const { device } = router
  await settle(device.update(kit.ntpConfig, { timeZone: 'UTC0' }))
  await expect(settle(device.update(wifiNight, { enabled: true, startTime: '06:00' }))).rejects.toThrow('sameTime')
  await settle(device.update(wifiNight, { enabled: true, startTime: '11:00', endTime: '13:00' }))
  await show(router, <kit.WifiSettings band="5g" />)
  expect(pageText()).toContain('Off for the night')
  expect(pageText()).not.toContain('Not running')
  await settle(device.update(kit.wifi5, { ssid: 'Harbour' }))
  await settle(device.update(wifiNight, { enabled: false }))
  expect((await settle(device.read(kit.radio5))).trouble).not.toBe('asleep')
})

test('without the script, no time is offered', async () => {
  const router = await onOpenwrt({ packages: [] })
  await show(router, <QuickSetup />)
  expect(pageText()).not.toMatch(/Valid until|at night/)
  fireEvent.click(screen.getByText('New guest pass'))
  await wait(15_000)
  expect(screen.getByRole('figure').textContent).toMatch(/\w{4}-\w{4}/)
})

test('generated passwords differ, and none counts as weak', () => {
  const passwords = Array.from({ length: 200 }, generateWifiPassword)
  expect(new Set(passwords).size).toBe(200)
  expect(passwords.filter((password) => isWeakWifi({ password }))).toEqual([])
  const weak = [{ encryption: 'wpa-wpa2' }, { password: 'Password2024' }, { password: '0171234567890' }]
  expect([...weak, { encryption: 'none', enabled: false }, { password: '' }].map(isWeakWifi)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
})
