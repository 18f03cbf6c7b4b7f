import { act, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { fill, press, renderConnected, wait } from '../../../test/render'
import { DhcpSettings } from '../dhcp/dhcp-settings'
import { MacBlacklistSettings } from '../mac-blacklist/mac-blacklist-settings'
import { macBlacklist } from '../mac-blacklist/model'
import { blockTerminal } from './model'
import { TerminalList } from './terminal-list'

const rows = () =>
  screen
    .getAllByRole('row')
    .slice(1)
    .map((row) =>
      within(row)
        .getAllByRole('cell')
        .map((cell) => cell.textContent.replaceAll('\u00a0', ' ')),
    )

test('joins leases, ARP and WiFi clients, whatever the case of their MACs', async () => {
  await renderConnected(<TerminalList />)
  expect(rows()).toHaveLength(7)
  expect(rows().slice(1, 3)).toEqual([
    ['nas', '192.168.1.102', 'LAN', '02:A4:00:00:00:11', '–', '–', '–'],
    ['laptop', '192.168.1.103', '5G/Router-0001-5G', '02:A4:00:00:00:12', '-46 dBm', '866 Mbit/s, 80 MHz', 'Block'],
  ])
})

test('searches and sorts', async () => {
  await renderConnected(<TerminalList />)
  fill('Search', '2.4g')
  await press('Signal strength')
  expect(rows().map(([name]) => name)).toEqual(['–', 'printer', 'tablet'])
})

test('blocks after asking, and unblocks', async () => {
  const { sent } = await renderConnected(<TerminalList />)
  await press('Block: phone')
  expect(screen.getByText(/"phone" loses the internet/)).toBeTruthy()
  expect(sent('set_wifi_client')).toEqual([])
  await press('Block')
  expect(rows()[3]?.slice(2)).toEqual(['Blocked', '02:A4:00:00:00:13', '–', '–', 'Unblock'])
  await press('Unblock: phone')
  expect(rows()[3]?.[2]).toBe('5G/Router-0001-5G')
  expect(sent('set_wifi_client')).toEqual([
    { method: 'POST', query: {}, body: { macaddr: '02:A4:00:00:00:13', operation: 'REJECT' } },
    { method: 'POST', query: {}, body: { macaddr: '02:A4:00:00:00:13', operation: 'ACCEPT' } },
  ])
})

test('says so when the router forgets a block', async () => {
  await renderConnected(<TerminalList />, { faults: { ignoreSaves: true } })
  await press('Block: phone')
  await press('Block')
  await wait(2000)
  expect(screen.getByRole('alert').textContent).toContain('The router did not keep the change.')
})

test('lists the rest on a router that reports no WiFi clients', async () => {
  const get_wifi_client = { method: 'GET' as const, handle: () => Response.json({ code: '-5' }) }
  await renderConnected(<TerminalList />, { operations: { get_wifi_client } })
  expect(rows().map((row) => row.at(-1))).toEqual(Array(7).fill('–'))
})

test('offers no blocking in read-only mode', async () => {
  await renderConnected(<TerminalList />, { host: { readOnly: true } })
  expect(rows()[2]).toHaveLength(6)
})

test('a terminal that is blocked anywhere shows as blocked everywhere, and one press frees it', async () => {
  const [nas, laptop, phone] = ['11', '12', '13'].map((end) => `02:A4:00:00:00:${end}`)
  const { device } = await renderConnected(
    <>
      <TerminalList />
      <MacBlacklistSettings />
      <DhcpSettings />
    </>,
  )
  const blockedIn = (table: string) =>
    within(screen.getByRole('table', { name: table }))
      .queryAllByText('Blocked')
      .map((badge) => badge.closest('tr').textContent.match(/02(:\w\w){5}/)[0])
  await act(() => settle(device.update(macBlacklist, { macs: [nas, laptop] })))
  for (const mac of [laptop, phone]) await act(() => settle(device.run(blockTerminal, { mac, blocked: true })))
  await wait()
  expect(blockedIn('Terminals')).toEqual([phone, nas, laptop])
  // The blacklist has ended the others' leases.
  expect(blockedIn('Current leases')).toEqual([phone])
  expect(screen.getByText(/Also blocked: phone\./)).toBeTruthy()

  await press(`Unblock: ${nas}`)
  await press(`Unblock: ${laptop}`)
  await wait(1000)
  expect(blockedIn('Terminals')).toEqual([phone])
  expect(device.state(macBlacklist).value.macs).toEqual([])
})
