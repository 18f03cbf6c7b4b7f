import { createSimulator } from '@router/simulator'
import { act, fireEvent, render, screen, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import * as kit from '../src/index'
import { de } from '../src/locales/de'
import { createTheme } from '../src/theme'
import { webapi } from '../src/webapi'
import { connect, fakeClock } from './connect'
import { field, fill, press, renderConnected, wait } from './render'

const { DeviceProvider, DeviceStatus, KitProvider, SignInGate, WifiSettings } = kit
const wifi = { enabled: true, ssid: 'Shop', encryption: 'wpa2', password: 'correct-horse', channel: 6, country: 'DE' }
const ignore = () => {}

test('ten components on one resource make one request, in Strict Mode too', async () => {
  const { sent } = await renderConnected(
    <StrictMode>
      {[...'0123456789'].map((key) => (
        <DeviceStatus key={key} />
      ))}
    </StrictMode>,
  )
  expect(screen.getAllByText('CPU use')).toHaveLength(10)
  expect(sent('get_system_status')).toHaveLength(1)
  await wait(3000)
  expect(sent('get_system_status')).toHaveLength(2)
})

test('two routers share a page: expiring or rebooting one leaves the other polling, with its draft', async () => {
  const [shop, depot] = [await connect(), await connect()]
  const site = (name: string, device: kit.Device, props: kit.KitProviderProps) => (
    <section aria-label={name}>
      <KitProvider {...props}>
        <DeviceProvider device={device}>
          <SignInGate>
            <DeviceStatus />
            <WifiSettings band="5g" />
          </SignInGate>
        </DeviceProvider>
      </KitProvider>
    </section>
  )
  const cookies = document.cookie
  render(
    <>
      {site('shop', shop.device, { theme: createTheme({ colors: { accent: '#6d28d9' } }) })}
      {site('depot', depot.device, {
        locale: 'de',
        strings: de,
        theme: createTheme({ colors: { accent: '#b45309' } }),
      })}
    </>,
  )
  await wait()
  const [shopPane, depotPane] = ['shop', 'depot'].map((name) => screen.getByRole('region', { name }))
  expect([shopPane, depotPane].map((pane) => pane.firstElementChild.style.getPropertyValue('--rc-accent'))).toEqual([
    '#6d28d9',
    '#b45309',
  ])
  const ssid = within(depotPane).getByLabelText('SSID')
  fireEvent.input(ssid, { target: { value: 'Lager' } })

  shop.simulator.expireTokens()
  await wait(3000)
  expect(within(shopPane).getByText(/have not operated for a long time/)).toBeTruthy()
  await act(() => shop.device.signIn({ username: 'admin', password: 'admin' }))
  await act(() => shop.device.run(kit.reboot, undefined))
  const polls = depot.sent('get_system_status').length
  await wait(9000)

  expect(within(shopPane).getByText('Keep the power on.')).toBeTruthy()
  expect(depot.sent('get_system_status')).toHaveLength(polls + 3)
  expect(within(depotPane).getByText('CPU-Auslastung')).toBeTruthy()
  expect(ssid.value).toBe('Lager')
  expect([document.cookie, localStorage.length, sessionStorage.length]).toEqual([cookies, 0, 0])
})

test("a provider that gets another router drops the first one's draft, and stops polling it", async () => {
  const [shop, depot] = [await connect(), await connect()]
  const page = (device: kit.Device) => (
    <DeviceProvider device={device}>
      <DeviceStatus />
      <WifiSettings band="5g" />
    </DeviceProvider>
  )
  const { rerender } = render(page(shop.device))
  await wait()
  fill('SSID', 'Meant for the shop')
  rerender(page(depot.device))
  await wait(3000)
  expect(field('SSID').value).toBe('Router-0001-5G')
  expect([shop, depot].map(({ sent }) => sent('get_system_status').length)).toEqual([1, 2])
})

test('the host hides and locks single fields, and hears when the form is dirty', async () => {
  const onDirtyChange = vi.fn()
  const fields = { wifi5: { channel: 'hidden', ssid: 'locked' } }
  await renderConnected(<WifiSettings band="5g" />, { host: { fields, onDirtyChange } })
  expect([screen.queryByLabelText('Channel'), field('SSID').disabled]).toEqual([null, true])
  fill('Bandwidth', '40')
  await press('Save')
  expect(onDirtyChange.mock.calls).toEqual([
    ['wifi5', true],
    ['wifi5', false],
  ])
})

test('language and theme switch live, and keep the draft', () => {
  const form = <kit.WifiForm band="2.4g" value={wifi} onSave={ignore} />
  const theme = createTheme({ colors: { accent: '#6d28d9' } })
  const { rerender, container } = render(<KitProvider>{form}</KitProvider>)
  fill('SSID', 'Typed')
  rerender(
    <KitProvider locale="de" strings={[de, { wifi: { ssid: 'Netzname' } }]} theme={theme} colorScheme="dark">
      {form}
    </KitProvider>,
  )
  expect(field('Netzname').value).toBe('Typed')
  expect(screen.getByRole('button', { name: 'Speichern' })).toBeTruthy()
  expect(container.firstElementChild.style.getPropertyValue('--rc-surface')).toBe('#192024')
})

test('an override may use plurals', () => {
  render(
    <KitProvider strings={{ signal: { bars: '{level} {{bar|bars}}' } }}>
      <kit.SignalBars percent={20} />
      <kit.SignalBars percent={40} />
    </KitProvider>,
  )
  expect(screen.getAllByRole('img').map((bars) => bars.getAttribute('aria-label'))).toEqual(['1 bar', '2 bars'])
})

test('takes its own fetch, headers, token, polling interval and driver', async () => {
  fakeClock()
  const simulator = createSimulator()
  const { access_token: token } = await (await simulator.fetch('/webapi?op=login&username=admin&password=admin')).json()
  const fetch = vi.fn(simulator.fetch)
  const backend = webapi({ url: '/sites/shop/cgi-bin', fetch, headers: { 'X-Site': 'shop' } })
  const read = vi.fn(async () => ({ value: { cpuPercent: 77 } }))
  const device = kit.createDevice({
    backend: kit.withDriver(backend, kit.systemStatus, { read }),
    session: { token },
    pollMs: { systemStatus: 1000 },
  })
  render(
    <DeviceProvider device={device}>
      <DeviceStatus />
      <WifiSettings band="5g" />
    </DeviceProvider>,
  )
  await wait(3000)
  expect(screen.getByText('77%')).toBeTruthy()
  expect(read).toHaveBeenCalledTimes(4)
  expect(field('SSID').value).toBe('Router-0001-5G')
  const [url, init] = fetch.mock.calls[0]
  expect(`${url}`).toMatch(new RegExp(`^/sites/shop/cgi-bin/webapi\\?op=\\w+&access_token=${token}&`))
  expect(new Headers(init.headers).get('X-Site')).toBe('shop')
})

const Link = ({ to, children }: kit.LinkProps) => <a href={`/my${to}`}>{children}</a>

test('links come from the host', async () => {
  const { simulator } = await renderConnected(<kit.Dashboard />, { host: { Link } })
  simulator.setUplink({ cable: false, sim: false })
  await wait(31_000)
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toContain('/my/network/net_type')
})
