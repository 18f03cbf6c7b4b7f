import { fireEvent, screen, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { settle } from '../../../test/connect'
import { field, fill, press, renderConnected, wait } from '../../../test/render'
import { DeviceError, portForwards, qosSwitch, staticLeases } from '../../device'
import { AclTable } from '../../features/acl/acl-table'
import { DhcpSettings } from '../../features/dhcp/dhcp-settings'
import { LanSettings } from '../../features/lan/lan-settings'
import { QosSettings } from '../../features/qos/qos-settings'
import { WifiForm } from '../../features/wifi/wifi-form'

const entries = () => screen.queryAllByRole('listitem').map((item) => item.textContent)

async function askToMove() {
  const connection = await renderConnected(
    <>
      <LanSettings />
      <DhcpSettings />
    </>,
  )
  const { device } = connection
  await settle(device.add(staticLeases, { name: 'camera', mac: '02:AA:00:00:00:01', address: '192.168.1.20' }))
  await settle(device.add(portForwards, { name: 'web', externalPort: '80', internalAddress: '192.168.1.21' }))
  fill('IP address', '192.168.50.1')
  await save()
  return connection
}

async function save() {
  fireEvent.click(screen.getAllByRole('button', { name: 'Save' })[0])
  await wait()
}

const writesOf = ({ requests }) => requests.map(({ operation }) => operation).filter((name) => name.startsWith('set_'))

test('one question lists what a LAN move strands, and all of it moves along', async () => {
  const { simulator, device } = await askToMove()
  expect(screen.getAllByRole('dialog')).toHaveLength(1)
  expect(entries().sort()).toEqual([
    'File sharing · 192.168.1.1 → 192.168.50.1',
    'Port forwarding · web · 192.168.1.21 → 192.168.50.21',
    'Static leases · camera · 192.168.1.20 → 192.168.50.20',
  ])
  simulator.requests.length = 0
  await press('Change LAN')
  await wait(17_000)
  // This router takes the reservation only once its LAN has moved.
  expect(writesOf(simulator).slice(-2)).toEqual(['set_lan_config', 'set_static_dhcp'])
  expect(await settle(Promise.all([device.read(staticLeases), device.read(portForwards)]))).toMatchObject([
    [{ address: '192.168.50.20' }],
    [{ internalAddress: '192.168.50.21' }],
  ])
  expect(screen.queryByText('Not in force')).toBeNull()
})

test('what is left behind is marked in its list, and can be moved later', async () => {
  await askToMove()
  fireEvent.click(field('Change them as shown'))
  await press('Change LAN')
  await wait(17_000)
  const row = within(screen.getByRole('table', { name: 'Static leases' })).getAllByRole('row')[1]
  expect(row.textContent).toMatch(/^Not in force.*192\.168\.1\.20/)
  // The LAN's form lists them too, as the page that follows a move opens there.
  expect(entries().filter((entry) => entry.includes('camera'))).toHaveLength(2)
  fireEvent.click(screen.getAllByRole('button', { name: 'Change them as shown' })[0])
  await wait(1000)
  expect(entries()).toEqual([])
})

test('a move that stops half way says what was done, and saving again finishes it', async () => {
  const { device, sent } = await askToMove()
  const { edit } = device
  const failing = vi
    .spyOn(device, 'edit')
    .mockImplementation((resource, ...rest) =>
      resource.id === 'portForwards' ? Promise.reject(new DeviceError('unreachable')) : edit(resource, ...rest),
    )
  await press('Change LAN')
  await wait(1000)
  expect(sent('set_lan_config')).toEqual([])
  expect(screen.getByRole('alert')).toBeTruthy()
  expect(screen.getByText(/^Save again to finish/).textContent).toContain('File sharing · 192.168.1.1 → 192.168.50.1')
  failing.mockRestore()

  await save()
  expect(within(screen.getByRole('dialog')).queryByText(/File sharing/)).toBeNull()
  await press('Change LAN')
  await wait(17_000)
  expect(sent('set_lan_config')).toHaveLength(1)
  expect(await settle(device.read(portForwards))).toMatchObject([{ internalAddress: '192.168.50.21' }])
})

test('a rule under a switch that is off is saved unasked, marked, and offers the switch', async () => {
  const { device } = await renderConnected(<QosSettings />)
  await press('Add rule')
  for (const [index, box] of within(screen.getByRole('dialog')).getAllByRole('textbox').entries())
    if (index < 2) fireEvent.input(box, { target: { value: '100' } })
  fill(/IP/, '192.168.1.10')
  await press('Save')
  expect(screen.getByText('Not in force')).toBeTruthy()
  await press('Switch on')
  expect(device.state(qosSwitch).value).toEqual({ enabled: true })
  expect(screen.queryByText('Not in force')).toBeNull()
})

test('the views ask without a router too', async () => {
  const input = { enabled: true, direction: 'input', protocol: 'tcp' } as const
  const rules = [
    { ...input, id: 'a', priority: 1, action: 'accept', sourceAddress: '192.168.1.9' },
    { ...input, id: 'b', priority: 2, action: 'drop' },
  ] as const
  const ignore = () => {}
  await renderConnected(
    <>
      <AclTable rules={rules} onAdd={ignore} onUpdate={ignore} onRemove={ignore} />
      <WifiForm band="2.4g" value={{ ssid: 'Home', encryption: 'wpa2', password: 'correct-horse' }} onSave={ignore} />
    </>,
  )
  await press(/^Delete: 192/)
  expect(screen.getByRole('dialog').textContent).toMatch(/cannot be undone.*block access to this console/)
  await press('Cancel')
  fill('Encryption', 'none')
  await press('Save')
  expect(screen.getByRole('dialog').textContent).toContain('Anyone nearby can join')
})

test('an expired sign-in asks nothing about what it could not check', async () => {
  const { simulator } = await renderConnected(<DhcpSettings />)
  fill('Start', '110')
  simulator.expireTokens()
  await save()
  expect(screen.queryByRole('dialog')).toBeNull()
  expect(screen.getAllByRole('alert')).not.toHaveLength(0)
})
