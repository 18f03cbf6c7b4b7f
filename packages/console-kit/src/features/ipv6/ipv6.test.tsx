import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fill, messageOf, press, renderConnected } from '../../../test/render'
import { Ipv6Settings } from './ipv6-settings'

test('a static address is checked, saved in its short form, and shows in the status', async () => {
  const { sent } = await renderConnected(<Ipv6Settings />)
  fill('WAN mode', 'static')
  fill('IP address', '2001:db8::2')
  await press('Save')
  expect(messageOf('IP address')).toBe('End with a prefix from /1 to /128.')
  expect(messageOf('Gateway')).toBe('This field cannot be empty.')

  fill('IP address', '2001:0DB8:0::2/64')
  fill('Gateway', 'fe80::1')
  fill('DNS', '2001:db8::53')
  fill('LAN mode', 'dhcpv6')
  await press('Save')
  const body = {
    enabled: '1',
    wan_mode: 'static',
    ipaddr: '2001:db8::2/64',
    gateway: 'fe80::1',
    dns: '2001:db8::53',
    lan_mode: 'dhcpv6',
  }
  expect(sent('set_ipv6')).toEqual([{ method: 'POST', query: {}, body }])
  expect(screen.getByText('2001:db8::2/64')).toBeTruthy()
})

test('switching off keeps the stored modes and drops the address', async () => {
  const { sent } = await renderConnected(<Ipv6Settings />)
  fill('WAN mode', 'static')
  fireEvent.click(screen.getByRole('switch'))
  expect(screen.queryByLabelText('WAN mode')).toBeNull()
  await press('Save')
  expect(sent('set_ipv6').map(({ body }) => body)).toEqual([
    { enabled: '0', wan_mode: 'dhcpv6', ipaddr: '', gateway: '', dns: '', lan_mode: 'slaac' },
  ])
  expect(screen.getByText('Not connected')).toBeTruthy()
})
