import { fireEvent } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { DmzSettings } from './dmz-settings'

test('saves the host with its excluded ports, and can clear both when off', async () => {
  const { sent } = await renderConnected(<DmzSettings />)
  fireEvent.click(field('Enable'))
  fill('Internal IP', '192.168.1.102')
  fill('Excluded ports', '1，22;22\r\n8000-8100, 65534:65535')
  await press('Save')
  expect(field('Excluded ports').value).toBe('1\n22\n8000-8100\n65534-65535')

  fireEvent.click(field('Enable'))
  fill('Internal IP', '')
  fill('Excluded ports', '')
  await press('Save')
  expect(sent('set_dmz')).toEqual([
    { method: 'POST', query: {}, body: { enabled: '1', ipaddr: '192.168.1.102', sport: '1,22,8000:8100,65534:65535' } },
    { method: 'POST', query: {}, body: { enabled: '0', ipaddr: '', sport: '' } },
  ])
})

test.each([
  ['Internal IP', '', 'This field cannot be empty.'],
  ['Internal IP', '192.168.1', 'Please enter the correct IP address'],
  ['Internal IP', '192.168.1.1', "This is the router's address."],
  ['Internal IP', '192.168.1.255', 'This is the network or broadcast address.'],
  ['Internal IP', '192.168.2.5', 'IP address is not within the specified range (192.168.1.1 – 192.168.1.254)'],
  ['Excluded ports', '22,0', 'Line 1: Please enter the correct port number'],
  ['Excluded ports', '22\n65536', 'Line 2: Please enter the correct port number'],
  ['Excluded ports', '80:80', 'Line 1: The end value must be greater than the start value'],
])('refuses %s of %j', async (label, input, message) => {
  const { sent } = await renderConnected(<DmzSettings />)
  fireEvent.click(field('Enable'))
  fill(label, input)
  await press('Save')
  expect(messageOf(label)).toBe(message)
  expect(sent('set_dmz')).toEqual([])
})
