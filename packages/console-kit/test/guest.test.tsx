import { createSimulator } from '@router/simulator'
import { act, fireEvent, render, screen, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { TrafficChart } from '../src/chart'
import * as kit from '../src/index'
import { de } from '../src/locales/de'
import { createTheme } from '../src/theme'
import { webapi } from '../src/webapi'
import { connect, fakeClock } from './connect'
import { field, fill, renderConnected, wait } from './render'

const { DeviceProvider, DeviceStatus, KitProvider, SignInGate, WifiSettings } = kit
const wifi = { enabled: true, ssid: 'Shop', encryption: 'wpa2', password: 'correct-horse', channel: 6, country: 'DE' }
const ignore = () => {}

test('views render on a server and hydrate without warnings', async () => {
  const page = (
    <KitProvider locale="de" strings={de} theme={createTheme({ colors: { accent: '#6d28d9' } })} colorScheme="system">
      <kit.SignalBars dbm={-71} />
      <kit.StatusCards status={{ cpuPercent: 12, loadAverage: [0.5] }} />
      <kit.WifiForm band="2.4g" value={wifi} onSave={ignore} />
      <kit.AclTable
        rules={[{ id: 'a', enabled: true, priority: 1 }]}
        onAdd={ignore}
        onUpdate={ignore}
        onRemove={ignore}
      />
      <kit.UpgradePanel currentVersion="1.0" onLocalUpgrade={ignore} />
      <kit.LightChart samples={[{ time: 0, downBytesPerSecond: 2048, upBytesPerSecond: 0 }]} />
      <TrafficChart samples={[]} />
    </KitProvider>
  )
  const complaints = vi.spyOn(console, 'error')
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(page)
  expect(container.textContent).toContain('CPU-Auslastung')
  const onRecoverableError = vi.fn()
  const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }))
  expect([complaints.mock.calls, onRecoverableError.mock.calls]).toEqual([[], []])
  act(() => root.unmount())
  container.remove()
})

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
  expect(screen.getByRole('link').getAttribute('href')).toBe('/my/network/net_type')
})

test('frappe-charts draws both lines and cleans up after itself', () => {
  const samples = [0, 1, 2].map((step) => ({
    time: step * 3000,
    downBytesPerSecond: step * 4096,
    upBytesPerSecond: 1024,
  }))
  const added = vi.spyOn(window, 'addEventListener')
  const removed = vi.spyOn(window, 'removeEventListener')
  const { container, unmount } = render(<TrafficChart samples={samples} />)
  expect(container.querySelectorAll('.line-graph-path')).toHaveLength(2)
  unmount()
  const resizers = (spy: typeof added) =>
    spy.mock.calls.filter(([type]) => type === 'resize').map(([, listener]) => listener)
  expect(resizers(added)).toHaveLength(1)
  expect(resizers(removed)).toEqual(resizers(added))
})
