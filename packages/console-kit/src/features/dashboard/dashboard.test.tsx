import { act, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { renderConnected, wait } from '../../../test/render'
import type { ChartProps, LinkProps } from '../../host/host'
import { wifiRepeater } from '../repeater/model'
import { Dashboard } from './dashboard'

const Count = ({ samples }: ChartProps) => <output data-testid="chart">{samples.length}</output>
const Link = ({ to, children }: LinkProps) => <a href={to}>{children}</a>
const sampleCount = () => Number(screen.getByTestId('chart').textContent)
const titles = () => screen.getAllByRole('heading').map((heading) => heading.textContent)
const connection = () => screen.getByRole('list').textContent

test('shows the uplink, the traffic and one card per interface', async () => {
  await renderConnected(<Dashboard />)
  expect(connection()).toMatch(/Online.*Example Mobile · 5G.*-\d+ dBm.*VR-500 5G/)
  expect(titles()).toEqual(['Real-time WAN traffic', 'WAN', '3G/4G/5G', 'LAN', '2.4G WiFi', '5G WiFi'])
  for (const fact of ['203.0.113.24', '203.0.113.1', '203.0.113.53', '001010123456780', '8900101000000000017'])
    expect(screen.getByText(fact)).toBeTruthy()
})

test('neither shows nor polls what the host says the router lacks', async () => {
  const { simulator } = await renderConnected(<Dashboard />, { host: { features: { cellular: false, wifi5: false } } })
  await wait(31_000)
  expect(titles()).toEqual(['Real-time WAN traffic', 'WAN', 'LAN', '2.4G WiFi'])
  expect(simulator.requests.filter(({ operation }) => /module|WiFi5/.test(operation))).toEqual([])
})

test('asks a router without a modem about it only once', async () => {
  const { sent } = await renderConnected(<Dashboard />, { profile: 'no-modem' })
  await wait(31_000)
  expect(connection()).toContain('OnlineCable')
  expect(sent('get_module_signal')).toHaveLength(1)
  expect(screen.queryByRole('alert')).toBeNull()
})

test('the chart keeps its samples through failed polls, marked stale', async () => {
  const { simulator } = await renderConnected(<Dashboard chart={Count} />)
  await wait(7000)
  const chart = screen.getByTestId('chart')
  expect(sampleCount()).toBe(3)

  simulator.faults = { drop: 'before', only: ['get_wan_status'] }
  await wait(6000)
  expect(sampleCount()).toBe(3)
  expect(screen.getByText('These values may be out of date.')).toBeTruthy()

  simulator.faults = {}
  await wait(3000)
  expect(sampleCount()).toBe(4)
  expect(screen.getByTestId('chart')).toBe(chart)
  expect(screen.queryByText('These values may be out of date.')).toBeNull()
})

test.each([
  ['full', { sim: false }, 'No SIM card was found.', '/network/net_type'],
  ['full', { signal: false }, 'There is no cellular signal.', '/network/net_type'],
  ['no-modem', {}, 'No cable is plugged into the WAN port.', '/network/wan'],
] as const)('offline (%s, %j), it says why within 6 s, and links to the mend', async (profile, fault, why, route) => {
  const { simulator } = await renderConnected(<Dashboard />, {
    profile,
    host: { Link },
  })
  simulator.setUplink({ cable: false, ...fault })
  await wait(6000)
  expect(connection()).toContain('Offline')
  expect(screen.getByRole('status').textContent).toContain(why)
  expect(within(screen.getByRole('status')).getByRole('link').getAttribute('href')).toBe(route)
})

test('each card leads to its screen', async () => {
  await renderConnected(<Dashboard />, { host: { Link } })
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/network/terminal',
    '/system/flow',
    '/network/wan',
    '/network/net_type',
    '/network/lan',
    '/wifi/2.4g',
    '/wifi/5g',
  ])
})

test('a repeater is an uplink, and is asked about only when there is no other', async () => {
  const { device, simulator, sent } = await renderConnected(<Dashboard />, { profile: 'no-modem' })
  const network = { ssid: 'Upstairs', band: '2.4g', encryption: 'wpa2', password: 'good-neighbour' } as const
  await act(() => settle(device.update(wifiRepeater, { enabled: true, ...network })))
  await wait(10_000)
  expect(sent('get_wifi_apclient_status')).toEqual([])
  simulator.setUplink({ cable: false })
  await wait(6000)
  expect(connection()).toContain('OnlineWiFi repeater')
})
