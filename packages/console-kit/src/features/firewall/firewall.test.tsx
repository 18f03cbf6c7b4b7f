import { fireEvent } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, press, renderConnected } from '../../../test/render'
import { FirewallSettings } from './firewall-settings'

const factory = { drop_invalid: '1', syn_flood: '1', disable_ipv6: '0', accept_redirects: '0', prohibit_wan_ping: '1' }

test.each([
  ['Firewall', { drop_invalid: '0' }],
  ['SYN flood protection', { syn_flood: '0' }],
  ['Disable IPv6', { disable_ipv6: '1' }],
  ['Accept ICMP redirects', { accept_redirects: '1' }],
  ['Block WAN ping', { prohibit_wan_ping: '0' }],
])('"%s" changes its own flag only', async (name, change) => {
  const { sent, getByRole, getByText } = await renderConnected(<FirewallSettings />)
  fireEvent.click(getByRole('switch', { name }))
  await press('Save')
  if (name === 'Firewall') await press('Apply anyway')
  expect(sent('set_fw_setting')).toEqual([{ method: 'POST', query: {}, body: { ...factory, ...change } }])
  expect(getByText('Operation succeeded')).toBeTruthy()
})

test('a read-only host locks the switches', async () => {
  await renderConnected(<FirewallSettings />, { host: { readOnly: true } })
  expect(field('Block WAN ping').disabled).toBe(true)
})
