import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, press, wait } from '../../../test/render'
import { DeviceProvider } from '../../index'
import { removeUpnpMapping, UpnpSettings, upnpFeature, upnpMappings, upnpSwitch } from './index'

const connect = (options = {}) => connectOpenwrt({ features: [upnpFeature], packages: ['upnp'], ...options })

async function switchOn(options?) {
  const router = await connect(options)
  render(
    <DeviceProvider device={router.device}>
      <UpnpSettings />
    </DeviceProvider>,
  )
  await wait(1000)
  expect(screen.queryByText('Open ports')).toBeNull()
  fireEvent.click(field('Enable'))
  await press('Switch on')
  await wait(10_000)
  return router
}

test('switching on asks first, changes one option, and lists the open ports by terminal', async () => {
  const { changes } = await switchOn()
  expect(changes()).toEqual(['upnpd.config.enabled=1'])
  expect(screen.getByRole('row', { name: /Media server/ }).textContent).toMatch(
    /nas \(192\.168\.1\.121\).*32401.*32400.*TCP/,
  )
})

test("closes the chosen port, though the firewall's order is not the lease file's", async () => {
  const { simulator } = await switchOn()
  await press('Close port: UDP 3074')
  await press('Close port')
  await wait(2000)
  expect(
    screen.getAllByRole('button', { name: /^Close port/ }).map((button) => button.getAttribute('aria-label')),
  ).toEqual(['Close port: TCP 32401', 'Close port: TCP 51413'])
  expect(screen.getAllByText('Operation succeeded')).toHaveLength(2)
  expect(simulator.unusedGrants().filter((grant) => /upnp/.test(grant))).toEqual([])
})

test('names the package that the list needs', async () => {
  await switchOn({ without: ['luci.upnp'] })
  expect(screen.getByText(/needs the package luci-app-upnp/)).toBeTruthy()
})

test('a router without the daemon lacks it', async () => {
  const { device } = await connect({ packages: [] })
  expect(await settle(device.lacks(['upnpSwitch', 'upnpMappings']))).toEqual(['upnpSwitch', 'upnpMappings'])
})

test('a daemon that speaks neither protocol is off, and switching on gives it one', async () => {
  const { device, editFile, changes } = await connect()
  for (const option of ['enable_upnp', 'enable_natpmp']) editFile('upnpd', `${option} '1'`, `${option} '0'`)
  editFile('upnpd', "enabled '0'", "enabled '1'")
  expect(await settle(device.read(upnpSwitch))).toEqual({ enabled: false })
  await settle(device.update(upnpSwitch, { enabled: true }))
  expect(changes()).toEqual(['upnpd.config.enable_upnp=1'])
})

test('with a lease file that cannot be read, no other port is closed instead', async () => {
  const { device, editFile } = await connect()
  editFile('upnpd', '/var/run/miniupnpd.leases', '/etc/upnp.leases')
  await settle(device.update(upnpSwitch, { enabled: true }))
  await expect(settle(device.run(removeUpnpMapping, { protocol: 'udp', externalPort: 3074 }))).rejects.toMatchObject({
    kind: 'rejected',
  })
  expect(await settle(device.read(upnpMappings))).toHaveLength(3)
})
