import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fill, messageOf, press, renderConnected } from '../../../test/render'
import { MacBlacklistSettings } from './mac-blacklist-settings'

test('asks before it blocks typed and picked terminals, but not before it frees them', async () => {
  const { sent } = await renderConnected(<MacBlacklistSettings />)
  fill('MAC address', '02-00-00-00-00-aa\r\n0200.0000.00AA')
  fill('Add a known terminal', '02:A4:00:00:00:14')
  await press('Save')
  expect(screen.getByText(/loses access to this console/)).toBeTruthy()
  expect(sent('set_mac_blacklist')).toEqual([])
  await press('Block')

  fill('MAC address', '')
  await press('Save')
  expect(sent('set_mac_blacklist')).toEqual([
    { method: 'POST', query: {}, body: { mac_blacklist: ['02:00:00:00:00:AA', '02:A4:00:00:00:14'] } },
    { method: 'POST', query: {}, body: { mac_blacklist: [] } },
  ])
})

test('names the line of a bad address', async () => {
  const { sent } = await renderConnected(<MacBlacklistSettings />)
  fill('MAC address', '02:00:00:00:00:aa\n\n02:00:00:00:00')
  await press('Save')
  expect(messageOf('MAC address')).toBe('Line 3: MAC format error')
  expect(sent('set_mac_blacklist')).toEqual([])
})
