import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect, settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, press, renderConnected, wait } from '../../../test/render'
import { DeviceProvider } from '../../index'
import { wifi2 } from '../wifi/model'
import { wifiScan } from './model'
import { SiteSurvey } from './site-survey'

const rows = () =>
  screen
    .queryAllByRole('row')
    .slice(1)
    .map((row) => [...row.children].map((cell) => cell.textContent).join(' | '))

test('lists each band, the strongest first, and names its quietest channel', async () => {
  const { sent } = await renderConnected(<SiteSurvey />)
  await press('Scan')
  expect(rows()).toEqual([
    'Upstairs | -48 dBm | WPA2-PSK | 1 | 02:5E:20:00:00:02',
    'Corner Café | -63 dBm | None (open network) | 6 | 02:5E:20:00:00:01',
    '小院 | -74 dBm | WPA/WPA2-PSK | 1 | 02:5E:20:00:00:03',
    'Hidden network | -80 dBm | WPA2-PSK | 4 | 02:5E:20:00:00:04',
    'Workshop | -86 dBm | WPA2-PSK | 13 | 02:5E:20:00:00:05',
  ])
  expect(screen.getByRole('img', { name: 'Nearby networks by channel.' }).querySelectorAll('ellipse')).toHaveLength(5)
  expect(screen.getByText('Quietest channel: 11')).toBeTruthy()

  fireEvent.click(field('5.8G'))
  expect(rows()).toEqual([])
  await wait(3000)
  await press('Scan')
  expect(screen.getByText('Quietest channel: 44')).toBeTruthy()
  expect(sent('site_survey')).toEqual([
    { method: 'GET', query: { wifimode: '2' } },
    { method: 'GET', query: { wifimode: '5' } },
  ])
})

test('scans at most once in three seconds', async () => {
  const { sent } = await renderConnected(<SiteSurvey />)
  await press('Scan')
  await wait(2999)
  await press('Refresh')
  expect(sent('site_survey')).toHaveLength(1)
  await wait(1)
  await press('Refresh')
  expect(sent('site_survey')).toHaveLength(2)
})

test.each([
  [59_000, 'Quietest channel: 11'],
  [61_000, 'Router network error, please check the router network status'],
])('a scan that takes %i ms ends in "%s"', async (slowMs, text) => {
  await renderConnected(<SiteSurvey />, { faults: { slowMs, only: ['site_survey'] } })
  await press('Scan')
  await wait(61_000)
  expect(screen.getByText(text)).toBeTruthy()
})

test('offers no 5.8G where the router lacks it', async () => {
  await renderConnected(<SiteSurvey />, { profile: '2.4g-only' })
  expect(screen.queryByLabelText('5.8G')).toBeNull()
})

test('asks nothing about 5.8G where the host rules it out', async () => {
  const { sent } = await renderConnected(<SiteSurvey />, { host: { features: { wifi5: false } } })
  expect([screen.queryByLabelText('5.8G'), sent('getWiFi5')]).toEqual([null, []])
})

test('says so when nothing is heard', async () => {
  await renderConnected(<SiteSurvey />, {
    operations: { site_survey: { method: 'GET', handle: () => ({ data: [] }) } },
  })
  await press('Scan')
  expect(screen.getByText('No network was found.')).toBeTruthy()
})

test('reads the words that drivers use for encryption', async () => {
  const words = {
    'OPEN/NONE': 'none',
    'psk2+ccmp': 'wpa2',
    'WPA2 PSK (CCMP)': 'wpa2',
    'mixed WPA/WPA2 PSK': 'wpa-wpa2',
    'WPA2PSKWPA3PSK/AES': 'wpa2-wpa3',
    'sae-mixed': 'wpa2-wpa3',
    'WPA3 SAE': 'wpa3',
    'OPEN/WEP': 'OPEN/WEP',
    'WPA2 802.1X': 'WPA2 802.1X',
  }
  const data = Object.keys(words).map((enc) => ({ enc }))
  const { device } = await connect({ operations: { site_survey: { method: 'GET', handle: () => ({ data }) } } })
  expect((await device.run(wifiScan, { band: '2.4g' })).map(({ encryption }) => encryption)).toEqual(
    Object.values(words),
  )
})

test('a radio that is off is named, instead of an empty scan and a quietest channel', async () => {
  const { device } = await renderConnected(<SiteSurvey />)
  await act(() => device.update(wifi2, { enabled: false }))
  await press('Scan')
  expect(screen.getByText('2.4G WiFi: Off')).toBeTruthy()
  expect(screen.queryByText(/No network was found|Quietest channel/)).toBeNull()

  fireEvent.click(field('5.8G'))
  await wait(3000)
  await press('Scan')
  expect(screen.queryByText(/WiFi: Off/)).toBeNull()
  expect(screen.getByText('Quietest channel: 44')).toBeTruthy()
})

test('on OpenWrt too, a radio that is off is named, unless it hears networks all the same', async () => {
  const { device } = await connectOpenwrt()
  await settle(device.update(wifi2, { enabled: false }))
  render(
    <DeviceProvider device={device}>
      <SiteSurvey />
    </DeviceProvider>,
  )
  await wait(500)
  expect(screen.getByText('2.4G WiFi: Off')).toBeTruthy()
  await press('Scan')
  await wait(5000)
  expect(screen.queryByText('2.4G WiFi: Off')).toBeNull()
  expect(screen.getByText(/Quietest channel/)).toBeTruthy()
})
