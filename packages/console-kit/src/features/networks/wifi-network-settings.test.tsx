import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { DeviceProvider } from '../../index'
import { networksFeature, WifiNetworkSettings } from './index'

async function show(configuration, edit?: [from: string, to: string]) {
  const router = await connectOpenwrt({ configuration, features: [networksFeature] })
  if (edit) router.editFile('wireless', ...edit)
  render(
    <DeviceProvider device={router.device}>
      <WifiNetworkSettings />
    </DeviceProvider>,
  )
  await wait(1000)
  return router
}

const question = () => screen.getAllByRole('dialog').at(-1)?.textContent

async function flip(name: string) {
  fireEvent.click(field(`State: ${name}`))
  await wait()
}

test('a band that does not run says so, in the list and on its radio', async () => {
  await show('tri-band', ["'sae'", "'psk2'"])
  expect(screen.getByText('6 GHz · Not running')).toBeTruthy()
  expect(screen.getAllByRole('listitem').at(-1)?.textContent).toMatch(/^6 GHzNot running/)
})

test.each([
  ['tri-band', 'Harbour', 'you lose this page'],
  ['tri-band', '5 GHz (2)', 'you lose this page'],
  ['default', 'OpenWrt', 'Anyone nearby can join'],
  ['default', '2.4 GHz', 'Anyone nearby can join'],
])('on %s, the switch of %s asks first', async (configuration, name, text) => {
  const { changes } = await show(configuration)
  await flip(name)
  expect(question()).toContain(text)
  expect(changes()).toEqual([])
})

test('a removal says who is cut off', async () => {
  await show('tri-band')
  await press('Delete: Harbour')
  expect(question()).toContain('cannot be undone. Its terminals are cut off')
})

test('a new password asks, and then shows how to rejoin', async () => {
  await show('tri-band')
  await press('Edit: Harbour')
  fill('Password', 'a new password')
  await press('Save')
  expect(question()).toContain('must join again')
  await press('Change WiFi')
  expect(screen.getByText('a new password')).toBeTruthy()
  await wait(15_000)
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('an open network cannot be on 6 GHz, and elsewhere asks first', async () => {
  await show('tri-band')
  await press('Add network')
  fill('SSID', 'Lobby')
  fill('Encryption', 'none')
  await press('Save')
  expect(messageOf(/^6 GHz$/)).toMatch(/only with WPA3/)
  fireEvent.click(screen.getByRole('checkbox', { name: '6 GHz' }))
  await press('Save')
  expect(question()).toContain('Anyone nearby can join')
})

test('a network whose bands have different keys has no QR code', async () => {
  await show('tri-band', ['harbour lights', 'another key'])
  expect(screen.getByText('Differs by band')).toBeTruthy()
  expect(
    screen.getAllByRole('button', { name: /^QR code/ }).map((button) => button.getAttribute('aria-label')),
  ).toEqual(['QR code: Harbour old'])
})
