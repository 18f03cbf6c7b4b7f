import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { fill, messageOf, press, renderConnected } from '../../../test/render'
import { GuestWifiSettings } from './guest-wifi-settings'
import { guestWifi } from './model'

const FACTORY = {
  guest_enabled: '1',
  guest_ssid: 'Router-0001-Guest',
  guest_encryption: 'psk2+ccmp',
  guest_key: 'welcome-in',
}

test('needs a name, asks first, saves, and redraws the QR code', async () => {
  const { sent } = await renderConnected(<GuestWifiSettings />)
  const code = () => screen.getByRole('img', { name: 'Scan to join' }).innerHTML
  const before = code()
  fill('SSID', '')
  await press('Save')
  expect(messageOf('SSID')).toBe('This field cannot be empty.')
  fill('SSID', 'Visitors')
  fill('Encryption', 'none')
  await press('Save')
  await press('Change WiFi')
  expect(sent('set_wifi_guest')).toEqual([
    { method: 'POST', query: {}, body: { ...FACTORY, guest_ssid: 'Visitors', guest_encryption: 'none' } },
  ])
  expect(code()).not.toBe(before)
})

test('a program changes one field and leaves the others', async () => {
  const { device, sent } = await connect()
  await expect(device.update(guestWifi, { password: 'short' })).rejects.toMatchObject({ kind: 'invalid' })
  await device.update(guestWifi, { enabled: false })
  expect(await device.update(guestWifi, { password: 'next-week' })).toEqual({
    enabled: false,
    ssid: 'Router-0001-Guest',
    encryption: 'wpa2',
    password: 'next-week',
  })
  expect(sent('set_wifi_guest').map(({ body }) => body)).toEqual([
    { ...FACTORY, guest_enabled: '0' },
    { ...FACTORY, guest_enabled: '0', guest_key: 'next-week' },
  ])
})

test('a router that reports only the switch and the name shows only those', async () => {
  await renderConnected(<GuestWifiSettings />, {
    operations: { get_wifi_guest: { method: 'GET', handle: () => ({ guest_enabled: '1', guest_ssid: 'Guests' }) } },
  })
  expect(screen.getByDisplayValue('Guests')).toBeTruthy()
  expect(screen.queryByLabelText(/Password|Encryption|Scan to join/)).toBeNull()
})
