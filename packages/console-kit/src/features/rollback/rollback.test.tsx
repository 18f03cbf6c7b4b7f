import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { wait } from '../../../test/render'
import { AclSettings, DeviceProvider, lanNetwork, SignInGate, UpgradeSettings, wanConnection } from '../../index'

async function show(children, url?: string) {
  const { device } = await connectOpenwrt({}, url)
  render(
    <DeviceProvider device={device}>
      <SignInGate>{children}</SignInGate>
    </DeviceProvider>,
  )
  await wait(1000)
  return device
}

test('a LAN change counts down beside its new address, until the router has undone it', async () => {
  const device = await show(null, 'http://192.168.1.1')
  const save = device.update(lanNetwork, { address: '192.168.8.1' }).catch(({ kind }) => kind)
  await wait(30_500)
  expect(screen.getByRole('timer').textContent).toMatch(/^Time left: 15\d s$/)
  expect(screen.getByRole('link').getAttribute('href')).toBe('http://192.168.8.1/')
  await wait(160_000)
  expect(await save).toBe('rolled-back')
  expect(screen.queryByRole('timer')).toBeNull()
})

test.each([
  ['Keep the change', 'saved', null],
  ['Cancel', 'rolled-back', 'The internet connection stopped after the change. The router has undone the change.'],
])('a change that costs the uplink is put to the owner: %s', async (answer, outcome, notice) => {
  const device = await show(null)
  const save = device.update(wanConnection, { protocol: 'pppoe', username: 'me', password: 'wrong' }).then(
    () => 'saved',
    ({ kind }) => kind,
  )
  await wait(20_000)
  expect(screen.queryByRole('dialog')).toBeNull()
  await wait(10_000)
  expect(screen.getByRole('dialog').textContent).toMatch(/undoes it unless you keep it. Time left: 15\d s/)
  fireEvent.click(screen.getByRole('button', { name: answer }))
  await wait(5000)
  expect([await save, screen.queryByText(/stopped after/)?.textContent ?? null]).toEqual([outcome, notice])
})

test("the firewall's own rules are folded away, as sentences", async () => {
  await show(<AclSettings />)
  expect(screen.queryAllByRole('row')).toEqual([])
  const fold = screen.getByText('Other firewall rules (9)').closest('details')
  expect(fold?.open).toBe(false)
  expect([...(fold?.querySelectorAll('p') ?? [])].map(({ textContent }) => textContent?.trim())).toEqual([
    'Accept IPv4 UDP 68 from WAN to the router.',
    'Accept IPv4 ICMP echo-request from WAN to the router.',
    'Accept IPv4 IGMP from WAN to the router.',
    'Accept IPv6 UDP 546 from WAN to the router.',
    'Accept IPv6 ICMP from WAN fe80::/10 to the router. Further conditions apply.',
    'Accept IPv6 ICMP from WAN to the router. Further conditions apply.',
    'Accept IPv6 ICMP from WAN to anywhere. Further conditions apply.',
    'Accept ESP from WAN to LAN.',
    'Accept UDP 500 from WAN to LAN.',
  ])
})

test('only the kind of upgrade that the router has is offered', async () => {
  await show(<UpgradeSettings />)
  expect(screen.getByLabelText('Firmware file')).toBeTruthy()
  expect(screen.queryAllByRole('radio')).toEqual([])
})
