import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import type { LinkProps } from '../../host/host'
import { wifi5 } from '../wifi/model'
import { wifiRepeater } from './model'
import { WifiRepeaterSettings } from './wifi-repeater-settings'

const Link = ({ to, children }: LinkProps) => <a href={to}>{children}</a>

async function pick(name: string, options?: Parameters<typeof renderConnected>[1]) {
  const connection = await renderConnected(<WifiRepeaterSettings />, options)
  await press('Scan')
  await press(`Join: ${name}`)
  return connection
}

test('joins a network, shows the link, and leaves', async () => {
  const { sent } = await renderConnected(<WifiRepeaterSettings />)
  fireEvent.click(field('5.8G'))
  await press('Scan')
  await press('Join: Studio')
  await press('Join')
  expect(messageOf('Password')).toBe('WiFi password length must not be less than 8')
  fill('Password', 'good-neighbour')
  await press('Join')
  expect(screen.queryByRole('dialog')).toBeNull()
  expect(screen.getByText('Not connected')).toBeTruthy()
  await wait(6000)
  expect(screen.getByText('Connected').closest('dl')?.textContent).toMatch(/Studio.*198\.51\.100\.37.*00:00:02/)

  await press('Disconnect')
  expect(screen.getByText('The router may lose its internet access.')).toBeTruthy()
  await press('Disconnect')
  expect(screen.getByText('Off')).toBeTruthy()
  const body = {
    wifimode: '5',
    ssid: 'Studio',
    bssid: '02:5E:20:00:00:07',
    channel: '40',
    encryption: 'sae',
    key: 'good-neighbour',
  }
  expect(sent('set_wifi_apclient')).toEqual([
    { method: 'POST', query: {}, body: { ...body, enabled: '1' } },
    { method: 'POST', query: {}, body: { ...body, enabled: '0' } },
  ])
})

test('a wrong password never connects, and the screen says what to check', async () => {
  await pick('Upstairs')
  fill('Password', 'wrong-password')
  await press('Join')
  await wait(12_000)
  expect(screen.getByText('Not connected')).toBeTruthy()
  expect(screen.getByText('If this lasts, check the password.')).toBeTruthy()
})

test('an open network needs no password', async () => {
  await pick('Corner Café')
  expect(screen.queryByLabelText('Password')).toBeNull()
  await press('Join')
  await wait(6000)
  expect(screen.getByText('Connected')).toBeTruthy()
})

test('a hidden network needs its name', async () => {
  await pick('02:5E:20:00:00:04')
  fill('Password', 'good-neighbour')
  await press('Join')
  expect(messageOf('SSID')).toBe('This field cannot be empty.')
  fill('SSID', 'Back office')
  await press('Join')
  await wait(6000)
  expect(screen.getByText('Connected')).toBeTruthy()
})

test('sends only the fields that the router has', async () => {
  const stored = { enabled: '0', ssid: '', encryption: 'none', key: '' }
  const { sent } = await pick('Corner Café', {
    operations: { get_wifi_apclient_config: { method: 'GET', handle: () => stored } },
  })
  await press('Join')
  expect(sent('set_wifi_apclient')[0]?.body).toEqual({ enabled: '1', ssid: 'Corner Café', encryption: 'none' })
})

test('read-only mode scans but does not join', async () => {
  await pick('Upstairs', { host: { readOnly: true } })
  expect(screen.queryByRole('dialog')).toBeNull()
})

test('a program cannot switch it on without a network', async () => {
  const { device } = await connect()
  await expect(device.update(wifiRepeater, { enabled: true })).rejects.toMatchObject({
    problems: { ssid: { code: 'required' } },
  })
})

test('a link whose radio is off blames the radio, not the password', async () => {
  const { device } = await renderConnected(<WifiRepeaterSettings />, { host: { Link } })
  const uplink = { band: '5g', ssid: 'Studio', encryption: 'wpa3', password: 'good-neighbour' } as const
  await act(() => device.update(wifiRepeater, { enabled: true, ...uplink }))
  await act(() => device.update(wifi5, { enabled: false }))
  await wait(12_000)
  expect(screen.getByText('5G WiFi: Off')).toBeTruthy()
  expect(screen.getByRole('link').getAttribute('href')).toBe('/wifi/5g')
  expect(screen.queryByText(/check the password/)).toBeNull()
})
