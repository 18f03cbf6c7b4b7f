import { fireEvent, render, screen, within } from '@testing-library/react'
import type { ReactNode } from 'react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { Dashboard, DeviceProvider, GuestWifiSettings, WifiSettings } from '../../index'

async function show(content: ReactNode, configuration, edit?: [from: string, to: string]) {
  const { device, editFile } = await connectOpenwrt({ configuration })
  if (edit) editFile('wireless', ...edit)
  render(<DeviceProvider device={device}>{content}</DeviceProvider>)
  await wait(1000)
}

const card = (name: string) => screen.getByRole('region', { name })
const BROKEN: [string, string] = ["channel '36'", "channel '140'"]

test.each([
  ['Home', <Dashboard key="home" />],
  ['the band page', <WifiSettings key="band" band="5g" />],
])('%s says that a radio does not run', async (_, page) => {
  await show(page, 'pppoe-vlan', BROKEN)
  expect(within(card('5G WiFi')).getByText('Not running')).toBeTruthy()
  expect(within(card('5G WiFi')).queryByText('On')).toBeNull()
})

test('a band page names the other networks, and offers the widths of its radio', async () => {
  await show(<WifiSettings band="2.4g" />, 'tri-band')
  expect(card('Other networks').textContent).toMatch(/Harbour old2\.4 GHzOnHarbour6 GHzOn$/)
  expect(field('Bandwidth').textContent).toBe('20 MHz40 MHz')
})

test('a country that would stop another radio is refused at its field', async () => {
  await show(<WifiSettings band="2.4g" />, 'tri-band')
  fill('Country code', 'CN')
  await press('Save')
  await wait(1000)
  expect(messageOf('Country code')).toBe('The channel of another network is not available in this country. (5 GHz)')
})

test('an access point says why it has no guest network', async () => {
  await show(<GuestWifiSettings />, 'access-point')
  fireEvent.click(field('Enable'))
  fill('Password', 'be our guest')
  await press('Save')
  await wait(1000)
  expect(messageOf('Enable')).toBe('An access point cannot keep guests apart.')
})
