import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { wanConnection } from './model'
import { WanSettings } from './wan-settings'

const LEASED = {
  proto: 'dhcp',
  ipaddr: '203.0.113.24',
  netmask: '255.255.255.0',
  gateway: '203.0.113.1',
  dns_primary: '',
  dns_secondary: '',
  username: '',
  service: '',
  ac: '',
}

const status = () => within(screen.getByRole('region', { name: 'Status' }))

async function dial(password: string) {
  const connection = await renderConnected(<WanSettings />)
  fill('Protocol', 'pppoe')
  fill('Username', ' line@example.net ')
  fill('Password', password)
  fill('Access concentrator', 'ac1')
  fill('Service name', 'fibre')
  await press('Save')
  return connection
}

test('saves DNS servers, and sends back neither live state nor an unread password', async () => {
  const { sent } = await renderConnected(<WanSettings />)
  expect(screen.queryByLabelText('Gateway')).toBeNull()
  fill('First DNS', '１９２。０。２。５３')
  fill('Secondary DNS', '192.0.2.54')
  await press('Save')
  expect(sent('set_wan_config')).toEqual([
    { method: 'POST', query: {}, body: { ...LEASED, dns_primary: '192.0.2.53', dns_secondary: '192.0.2.54' } },
  ])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect(status().getByText('192.0.2.53 192.0.2.54')).toBeTruthy()
})

test('a static address shows in the status', async () => {
  const { sent } = await renderConnected(<WanSettings />)
  fill('Protocol', 'static')
  fill('IP address', '192.0.2.10')
  fill('Subnet mask', '255.255.255.240')
  fill('Gateway', '192.0.2.1')
  await press('Save')
  expect(sent('set_wan_config').map(({ body }) => body)).toEqual([
    { ...LEASED, proto: 'static', ipaddr: '192.0.2.10', netmask: '255.255.255.240', gateway: '192.0.2.1' },
  ])
  for (const text of ['Connected', '192.0.2.10', '255.255.255.240', '192.0.2.1'])
    expect(status().getByText(text)).toBeTruthy()
})

test.each([
  ['IP address', '', 'This field cannot be empty.'],
  ['IP address', '203.0.113.256', 'Please enter the correct IP address'],
  ['IP address', '203.0.113.255', 'This is the network or broadcast address.'],
  ['IP address', '192.168.1.9', 'This subnet overlaps the LAN.'],
  ['Subnet mask', '255.0.255.0', 'Enter a subnet mask, such as 255.255.255.0.'],
  ['Subnet mask', '0.0.0.0', 'Enter a subnet mask, such as 255.255.255.0.'],
  ['Gateway', '192.0.2.1', 'Enter another address in the same subnet.'],
  ['Gateway', '203.0.113.24', 'Enter another address in the same subnet.'],
  ['First DNS', '0.0.0.0', 'No device can have this address.'],
])('refuses %s %j', async (label, value, message) => {
  const { sent } = await renderConnected(<WanSettings />)
  fill('Protocol', 'static')
  fill(label, value)
  await press('Save')
  expect(messageOf(label)).toBe(message)
  expect(sent('set_wan_config')).toEqual([])
})

test('a lone address may have its gateway elsewhere', async () => {
  const { device } = await connect()
  const wanted = { protocol: 'static', address: '192.0.2.9', netmask: '255.255.255.255', gateway: '198.51.100.1' }
  expect(await device.update(wanConnection, wanted)).toMatchObject(wanted)
})

test('PPPoE needs an account', async () => {
  await renderConnected(<WanSettings />)
  fill('Protocol', 'pppoe')
  await press('Save')
  expect([messageOf('Username'), messageOf('Password')]).toEqual(Array(2).fill('This field cannot be empty.'))
  expect(document.activeElement).toBe(field('Username'))
})

test('PPPoE is first checked after 5 s, and its success goes 1 s later', async () => {
  const { sent } = await dial('broadband')
  expect(sent('set_wan_config').map(({ body }) => body)).toEqual([
    { ...LEASED, proto: 'pppoe', username: 'line@example.net', password: 'broadband', ac: 'ac1', service: 'fibre' },
  ])
  await wait(4999)
  expect(screen.getByText('PPPoE · Connecting…')).toBeTruthy()
  expect(sent('get_pppoe_status')).toEqual([])
  await wait(1000)
  expect(screen.getByText('PPPoE · Connected')).toBeTruthy()
  await wait(1)
  expect(screen.queryByText(/PPPoE ·/)).toBeNull()
  expect(status().getByText('198.51.100.77')).toBeTruthy()
})

test('a wrong password fails after 30 s, and the failure stays until the next save', async () => {
  const { sent } = await dial('broadband ')
  await wait(29_000)
  expect(sent('get_pppoe_status')).toHaveLength(13)
  expect(screen.queryByRole('alert')).toBeNull()
  await wait(10_000)
  fill('Password', 'broadband')
  expect(screen.getByRole('alert').textContent).toBe('PPPoE failed. Check the username, password and cable.')
  expect(status().getByText('Not connected')).toBeTruthy()

  await press('Save')
  expect(screen.queryByRole('alert')).toBeNull()
  await wait(5000)
  expect(screen.getByText('PPPoE · Connected')).toBeTruthy()
})

test('leaving the screen stops the PPPoE checks', async () => {
  const { sent, unmount } = await dial('wrong')
  await wait(5000)
  unmount()
  await wait(10_000)
  expect(sent('get_pppoe_status')).toHaveLength(1)
})
