import { render, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { DeviceProvider } from '../../hooks/use-device'
import { lanNetwork } from '../lan/model'
import { DhcpSettings } from './dhcp-settings'

const table = (name: string) => within(screen.getByRole('table', { name }))
const answering = (reply: object) => ({ method: 'GET' as const, handle: () => Response.json(reply) })

test('shows the pool as addresses, and saves the lease time in seconds', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  expect(screen.getByText('192.168.1.100 – 192.168.1.250')).toBeTruthy()
  fill('Start', '20')
  fill('End', '30')
  fill('Lease time', '120')
  fill('Unit', 'm')
  fill('Extra option', '6,192.0.2.53')
  expect(screen.getByText('192.168.1.20 – 192.168.1.30')).toBeTruthy()
  await press('Save')
  expect(screen.getByText('Modified successfully')).toBeTruthy()
  expect([field('Lease time').value, field('Unit').value]).toEqual(['2', 'h'])
  const query = { dhcp_enabled: '1', dhcp_start: '20', dhcp_end: '30', dhcp_lease: '7200', dhcp_option: '6,192.0.2.53' }
  expect(sent('set_dhcp_config')).toEqual([{ method: 'GET', query }])
})

test.each([
  ['1800', '30', 'm'],
  ['30m', '30', 'm'],
  ['12h', '12', 'h'],
])('reads a lease time of %j', async (dhcp_lease, amount, unit) => {
  const get_dhcp_config = answering({ data: { dhcp_lease, dhcp_start: '2', dhcp_end: '99' } })
  await renderConnected(<DhcpSettings />, { operations: { get_dhcp_config } })
  expect([field('Lease time').value, field('Unit').value]).toEqual([amount, unit])
  expect(screen.getByText('192.168.1.2 – 192.168.1.99')).toBeTruthy()
})

test('warns of an unusual lease time, and still saves it', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  expect(screen.queryByText(/is recommended/)).toBeNull()
  fill('Lease time', '49')
  expect(screen.getByText('2 minutes to 48 hours is recommended.')).toBeTruthy()
  await press('Save')
  expect(sent('set_dhcp_config')[0]?.query.dhcp_lease).toBe('176400')
})

test('takes a lease time in days, and offers no infinite one where the router has none', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  fill('Lease time', '7d')
  await press('Save')
  expect(sent('set_dhcp_config')[0]?.query.dhcp_lease).toBe('604800')
  expect([field('Lease time').value, field('Unit').value]).toEqual(['7', 'd'])
  expect(screen.queryByRole('option', { name: '∞' })).toBeNull()
})

test.each(['Lease time', 'Unit'])('on OpenWrt, %s makes a lease infinite, and a number ends that', async (label) => {
  const { device, changes } = await connectOpenwrt()
  render(
    <DeviceProvider device={device}>
      <DhcpSettings />
    </DeviceProvider>,
  )
  await wait(1000)
  fill(label, 'infinite')
  await press('Save')
  await wait(20_000)
  expect(changes()).toEqual(['dhcp.lan.leasetime=infinite'])
  expect([field('Lease time').value, field('Unit').value]).toEqual(['', 'infinite'])
  fill('Lease time', '6')
  await press('Save')
  await wait(20_000)
  expect(changes()).toEqual(['dhcp.lan.leasetime=6h'])
})

test('names the faults of a pool and a lease time', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  fill('End', '109')
  fill('Lease time', '1441')
  await press('Save')
  expect(['End', 'Lease time'].map(messageOf)).toEqual([
    'The end must be at least 10 above the start.',
    'Enter a number from 1 to 1440.',
  ])
  expect(sent('set_dhcp_config')).toEqual([])
})

test('shows code -4 at the field', async () => {
  const { device } = await renderConnected(<DhcpSettings />)
  const moved = device.update(lanNetwork, { netmask: '255.255.255.128' })
  await wait(16_000)
  await moved
  await press('Save')
  expect(messageOf('End')).toBe('IP value not in allowed range')
})

test('shows code -6 at the field', async () => {
  await renderConnected(<DhcpSettings />, { operations: { set_dhcp_config: answering({ code: '-6' }) } })
  await press('Save')
  expect(messageOf('End')).toBe('The end value must be greater than the start value')
})

test('adds, edits and deletes a static lease', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  await press('Add lease')
  fill('Host name', 'camera')
  fill('MAC address', '02aa.0000.0001')
  fill('IP address', '192.168.2.9')
  await press('Save')
  expect(messageOf('IP address')).toBe('IP address is not within the specified range (192.168.1.1 – 192.168.1.254)')
  fill('IP address', '192.168.1.9')
  await press('Save')
  expect(table('Current leases').getByText('camera')).toBeTruthy()

  await press('Edit: camera')
  fill('MAC address', '02:AA:00:00:00:02')
  await press('Save')
  expect(screen.getByText('Another terminal has this address now.')).toBeTruthy()
  await press('Apply anyway')
  expect(table('Static leases').getAllByRole('row')).toHaveLength(2)
  await press('Delete: camera')
  await press('Delete')
  expect(screen.queryByText('camera')).toBeNull()

  const body = { name: 'camera', mac: '02:AA:00:00:00:01', ip: '192.168.1.9', leasetime: '' }
  expect(sent('set_static_dhcp')).toEqual([
    { method: 'POST', query: {}, body },
    { method: 'POST', query: {}, body: { ...body, mac: '02:AA:00:00:00:02' } },
  ])
  expect(sent('delete_static_dhcp')).toEqual([
    { method: 'POST', query: {}, body: { maclist: ['02:aa:00:00:00:01'] } },
    { method: 'POST', query: {}, body: { maclist: ['02:aa:00:00:00:02'] } },
  ])
})

test('reserves a current lease in one click, and only once', async () => {
  const { sent } = await renderConnected(<DhcpSettings />)
  await press('Reserve: nas')
  await press('Reserved: nas')
  await press('Reserve: 02:A4:00:00:00:16')
  expect(sent('set_static_dhcp').map(({ body }) => body)).toEqual([
    { name: 'nas', mac: '02:A4:00:00:00:11', ip: '192.168.1.102', leasetime: '' },
    { name: 'host-000016', mac: '02:A4:00:00:00:16', ip: '192.168.1.107', leasetime: '' },
  ])
  expect(table('Static leases').getByText('nas')).toBeTruthy()
})

test('leaves out static leases on a router without them', async () => {
  await renderConnected(<DhcpSettings />, { operations: { get_static_dhcp: answering({ code: '-5' }) } })
  expect(screen.queryByText('Static leases')).toBeNull()
  expect(table('Current leases').queryByRole('button', { name: /^Reserve/ })).toBeNull()
})

test('offers no reserving in read-only mode', async () => {
  await renderConnected(<DhcpSettings />, { host: { readOnly: true } })
  expect(table('Current leases').queryByRole('button', { name: /^Reserve/ })).toBeNull()
  expect(field('Unit').disabled).toBe(true)
})
