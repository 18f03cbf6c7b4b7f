import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { wait } from '../../../test/render'
import { AclSettings, DeviceProvider, lanNetwork, SignInGate, UpgradeSettings } from '../../index'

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

test("a rule that the columns would misrepresent is shown in the router's words alone", async () => {
  await show(<AclSettings />)
  expect(screen.getAllByRole('row')[1]?.textContent).toBe(
    'Read-only · name=Allow-DHCP-Renew, src=wan, proto=udp, dest_port=68, family=ipv4, target=ACCEPT',
  )
})

test('only the kind of upgrade that the router has is offered', async () => {
  await show(<UpgradeSettings />)
  expect(screen.getByLabelText('Firmware file')).toBeTruthy()
  expect(screen.queryAllByRole('radio')).toEqual([])
})
