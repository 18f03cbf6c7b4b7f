import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { L2tpSettings, PptpSettings, VpnClientSettings } from './tunnel-settings'

const ACCOUNT = { enabled: '1', server: 'vpn.example.com', username: 'ada', password: ' p&ss ' }

function fillAccount() {
  fireEvent.click(field('Enable'))
  fill('Server address', ' VPN.example.com ')
  fill('Username', 'ada')
  fill('Password', ' p&ss ')
}

test.each([
  ['pptp', PptpSettings],
  ['l2tp', L2tpSettings],
])('saves %s, then shows its traffic', async (proto, Settings) => {
  const { sent, simulator } = await renderConnected(<Settings />)
  expect(screen.getAllByText('Not connected')).toHaveLength(1)
  expect(screen.queryByRole('region', { name: 'Status' })).toBeNull()
  fillAccount()
  fireEvent.click(field('Use default route'))
  await press('Save')
  expect(sent(`set_${proto}`)).toEqual([{ method: 'POST', query: {}, body: { ...ACCOUNT, proto, defaultroute: '0' } }])

  await wait(5000)
  expect(screen.getByText('Connected')).toBeTruthy()
  const cells = screen.getAllByRole('cell').map((cell) => cell.textContent)
  expect(cells).toEqual(['198.51.100.23', '↓ 93.8 kB', '↑ 17.6 kB', '00:00:02'])

  simulator.setUplink({ cable: false, sim: false })
  await wait(5000)
  expect(screen.queryByText('Connected')).toBeNull()
})

test('needs a server and an account only when it is on', async () => {
  const { sent } = await renderConnected(<PptpSettings />)
  fireEvent.click(field('Enable'))
  await press('Save')
  expect(['Server address', 'Username', 'Password'].map(messageOf)).toEqual(
    Array(3).fill('This field cannot be empty.'),
  )
  expect(sent('set_pptp')).toEqual([])
  fireEvent.click(field('Enable'))
  fill('Username', 'ada')
  await press('Save')
  expect(sent('set_pptp')).toHaveLength(1)
})

test('does not blank a password that the router hides', async () => {
  const stored = { ...ACCOUNT, password: '', proto: 'pptp' }
  const { sent } = await renderConnected(<PptpSettings />, {
    operations: { get_pptp_msg: { method: 'GET', handle: () => stored } },
  })
  fill('Username', 'bob')
  await press('Save')
  expect(sent('set_pptp')[0]?.body).toEqual({ enabled: '1', server: 'vpn.example.com', username: 'bob', proto: 'pptp' })
})

test('the VPN client has options for PPTP only, a password to view, and a log', async () => {
  const { sent } = await renderConnected(<VpnClientSettings />)
  fillAccount()
  expect(field('Password').type).toBe('password')
  await press('Show')
  expect(field('Password').type).toBe('text')
  fill('PPTP options', 'refuse-pap')
  await press('Save')
  fill('Type', 'l2tp')
  expect(screen.queryByLabelText('PPTP options')).toBeNull()
  await press('Save')
  expect(sent('set_vpn').map(({ body }) => body)).toEqual([
    { ...ACCOUNT, proto: 'pptp', pptp_options: 'refuse-pap' },
    { ...ACCOUNT, proto: 'l2tp', pptp_options: 'refuse-pap' },
  ])
  await wait(5000)
  expect(screen.getByRole('log').textContent).toContain('l2tp: connected')
})
