import { act, screen } from '@testing-library/react'
import { useState } from 'react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { Button } from '../../ui/button'
import { MacBlacklistSettings } from './mac-blacklist-settings'
import { macBlacklist } from './model'

test('asks before it blocks typed and picked terminals, but not before it frees them', async () => {
  const { sent } = await renderConnected(<MacBlacklistSettings />)
  fill('MAC address', '02-00-00-00-00-aa\r\n0200.0000.00AA')
  fill('Add a known terminal', '02:A4:00:00:00:14')
  await press('Save')
  // On OpenWrt a listed terminal still reaches the LAN and the console, so the page promises no more than this.
  expect(screen.getByText('Terminals that get no internet.')).toBeTruthy()
  expect(screen.getByText(/loses the internet, and perhaps this console/)).toBeTruthy()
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

test.each(['nothing', 'a failed save', 'a reload'])('keeps what another tab added, after %s', async (event) => {
  const [mine, theirs] = ['02:00:00:00:00:01', '02:00:00:00:00:02']
  const drafts = new Map<string, unknown>()
  const { device, simulator } = await renderConnected(<Reloadable />, { host: { drafts } })
  fill('MAC address', mine)
  await act(() => device.update(macBlacklist, { macs: [theirs] }))

  async function save() {
    await press('Save')
    await press('Block')
    await wait(3000)
  }
  if (event === 'a reload') await press('Reload')
  if (event === 'a failed save') {
    simulator.faults = { ignoreSaves: true }
    await save()
    expect(screen.getByText('The router did not keep the change.')).toBeTruthy()
    simulator.faults = {}
  }
  await save()
  expect(field('MAC address').value).toBe(`${theirs}\n${mine}`)
  expect([...drafts.values()].filter(Boolean)).toEqual([])

  fill('MAC address', mine)
  await press('Save')
  expect(await device.read(macBlacklist)).toEqual({ macs: [mine] })
})

function Reloadable() {
  const [loads, setLoads] = useState(0)
  return (
    <>
      <MacBlacklistSettings key={loads} />
      <Button onClick={() => setLoads(loads + 1)}>Reload</Button>
    </>
  )
}
