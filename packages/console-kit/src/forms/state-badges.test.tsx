import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderConnected, wait } from '../../test/render'
import { ModemCard } from '../features/cellular/modem-card'
import { Dashboard } from '../features/dashboard/dashboard'
import { DdnsActivity } from '../features/ddns/ddns-activity'
import { OpenVpnSettings } from '../features/openvpn/openvpn-settings'
import { WanStatusCard } from '../features/wan/wan-status-card'

const POLL_MS = 31_000
const count = (text: string) => screen.queryAllByText(text).length
const operations = { get_ddns_stat: { method: 'GET', handle: () => ({ ddns_stat: '1' }) } } as const

test.each([
  ['get_ddns_stat', 'Update succeeded', <DdnsActivity key={0} />],
  ['get_openvpn_status', 'Not connected', <OpenVpnSettings key={0} />],
  ['get_wan_status', 'Connected', <WanStatusCard key={0} />],
  ['get_module_status', 'Connected', <ModemCard key={0} />],
  ['get_module_status', 'Connected', <Dashboard key={0} />],
  ['get_network_topology', 'Online', <Dashboard key={0} />],
])('while %s fails, "%s" gives way to "unknown"', async (operation, state, page) => {
  const { simulator } = await renderConnected(page, { operations })
  await wait(500)
  const before = count(state)
  expect(count('unknown')).toBe(0)

  simulator.faults = { html: true, only: [operation] }
  await wait(POLL_MS)
  expect([count(state), count('unknown')]).toEqual([before - 1, 1])

  simulator.faults = {}
  await wait(POLL_MS)
  expect([count(state), count('unknown')]).toEqual([before, 0])
})

test('a status that was never read is unknown too', async () => {
  await renderConnected(<OpenVpnSettings />, { faults: { drop: 'before', only: ['get_openvpn_status'] } })
  expect([count('Not connected'), count('unknown')]).toEqual([0, 1])
})

test('a router without the status has no badge', async () => {
  const get_openvpn_status = { method: 'GET', handle: () => ({ code: '-5' }) } as const
  await renderConnected(<OpenVpnSettings />, { operations: { get_openvpn_status } })
  expect([count('OpenVPN'), count('Not connected'), count('unknown')]).toEqual([1, 0, 0])
})
