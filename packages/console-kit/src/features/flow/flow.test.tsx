import type { SimulatorOptions } from '@router/simulator'
import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { press, renderConnected, wait } from '../../../test/render'
import { FlowStatistics } from './flow-statistics'

const GIB = 2 ** 30
const answering = (replies: Record<string, object>): SimulatorOptions => ({
  operations: Object.fromEntries(
    Object.entries(replies).map(([name, data]) => [name, { method: 'GET', handle: () => ({ data }) }]),
  ),
})
const cells = (name: string) =>
  [...screen.getByRole('table', { name }).querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map(({ textContent }) => textContent),
  )

test('shows the totals as the terminals see them, even on a router that keeps no history', async () => {
  const replies = {
    get_wan_status: { rxall: 5 * GIB, txall: GIB },
    get_lan_status: { rxall: 2 * GIB, txall: 2048 * GIB },
    get_days_traffic: {},
  }
  await renderConnected(<FlowStatistics />, answering(replies))
  expect(cells('Flow statistics')).toEqual([
    ['WAN', '↓ 5 GB', '↑ 1 GB'],
    ['LAN', '↓ 2 TB', '↑ 2 GB'],
  ])
  expect(screen.getAllByRole('heading')).toHaveLength(1)
})

test('draws days as bars on one scale, and no bar for an unknown or negative count', async () => {
  const days = [
    { date: '2026-03-01', down: 8 * GIB, up: 2 * GIB },
    { date: '2026-02-28', down: '-5', up: '' },
  ]
  await renderConnected(<FlowStatistics />, answering({ get_days_traffic: { days } }))
  expect(cells('Per day')).toEqual([
    ['2026-03-01', '↓ 8 GB', '↑ 2 GB'],
    ['2026-02-28', '–', '–'],
  ])
  const bars = within(screen.getByRole('table', { name: 'Per day' })).getAllByRole('meter')
  expect(bars.map((bar) => bar.getAttribute('aria-valuenow'))).toEqual(['100', '25'])
})

test('Refresh has the router count again, at most every three seconds', async () => {
  const { sent } = await renderConnected(<FlowStatistics />, { host: { readOnly: true } })
  expect(cells('Per port').map(([port]) => port)).toEqual(['WAN', 'LAN1', 'LAN2'])
  expect(cells('Per day')).toHaveLength(7)
  await press('Refresh')
  await press('Refresh')
  expect(sent('refresh_days_traffic')).toEqual([{ method: 'POST', query: {}, body: {} }])
  await wait(3000)
  await press('Refresh')
  expect(screen.getByRole('log').textContent.split('\n')).toHaveLength(3)
  expect(sent('get_lan_status')).toHaveLength(3)
})
