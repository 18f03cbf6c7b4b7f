import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderConnected, wait } from '../../../test/render'
import { DdnsSettings } from '../ddns/ddns-settings'
import { DmzSettings } from '../dmz/dmz-settings'
import { PortForwardSettings } from '../port-forwards/port-forward-settings'
import { PrivateUplinkWarning } from './private-uplink-warning'

const warning = () => screen.queryByText(/private or carrier NAT/)?.textContent

test.each([PortForwardSettings, DmzSettings, DdnsSettings])('%o warns while behind carrier NAT', async (Screen) => {
  const { simulator } = await renderConnected(<Screen />)
  await wait(500)
  expect(warning()).toContain('100.72.18.5')
  simulator.setUplink({ signal: false })
  await wait(31_000)
  expect(warning()).toBeUndefined()
})

test.each([
  ['192.168.0.2', true],
  ['100.63.255.255', false],
  ['100.64.0.0', true],
  ['100.127.255.255', true],
  ['100.128.0.0', false],
  ['0.0.0.0', false],
])('a WAN address of %s warns: %s', async (ipaddr, warns) => {
  await renderConnected(<PrivateUplinkWarning />, {
    profile: 'no-modem',
    operations: { get_wan_status: { method: 'GET', handle: () => ({ data: { ipaddr } }) } },
  })
  await wait(500)
  expect(!!warning()).toBe(warns)
})
