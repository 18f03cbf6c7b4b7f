import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { LanSettings } from './lan-settings'

test('names the new URL, saves once confirmed, waits and reads back', async () => {
  const { sent, device } = await renderConnected(<LanSettings />)
  fill('IP address', '192.168.8.1')
  await press('Save')
  expect(screen.getByRole('dialog').textContent).toContain('The router will be at: http://192.168.8.1/')
  expect(sent('set_lan_config')).toEqual([])

  await press('Change LAN')
  expect(device.operation.get()).toMatchObject({
    kind: 'lan',
    state: 'waiting',
    from: '192.168.1.1',
    to: '192.168.8.1',
  })
  await wait(16_000)
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect(field('IP address').value).toBe('192.168.8.1')
  const body = { proto: 'static', ipaddr: '192.168.8.1', netmask: '255.255.255.0', macaddr: '02:5e:10:00:00:01' }
  expect(sent('set_lan_config')).toEqual([{ method: 'POST', query: {}, body }])
})

test('takes the URL from the host', async () => {
  const endpoint = { urlAt: (address: string) => `https://${address}:8443/` }
  await renderConnected(<LanSettings />, { host: { endpoint } })
  fill('Subnet mask', '255.255.0.0')
  await press('Save')
  expect(screen.getByText('https://192.168.1.1:8443/')).toBeTruthy()
})

test('neither asks nor waits when nothing has changed', async () => {
  const { device } = await renderConnected(<LanSettings />)
  await press('Save')
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect(device.operation.get()).toBeUndefined()
})

test('refuses empty fields', async () => {
  const { sent } = await renderConnected(<LanSettings />)
  fill('IP address', '')
  fill('Subnet mask', ' ')
  await press('Save')
  expect(['IP address', 'Subnet mask'].map(messageOf)).toEqual(Array(2).fill('This field cannot be empty.'))
  expect(sent('set_lan_config')).toEqual([])
})
