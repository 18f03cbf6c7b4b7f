import { fireEvent, render, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt, deviceOn, ROOT } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { exportConfig } from '../../config'
import { createDevice, withDriver } from '../../device'
import { DeviceProvider, KitProvider } from '../../index'
import { topology, wanStatus } from '../../model/interfaces'
import { openwrt } from '../../openwrt'
import { ddns } from '../ddns/model'
import { portForwards } from '../port-forwards/model'
import { wanConnection } from '../wan/model'
import {
  newWireguardKeys,
  WireguardCard,
  WireguardSettings,
  wireguardDevices,
  wireguardFeature,
  wireguardInConfig,
  wireguardProfiles,
  wireguardRouting,
  wireguardServer,
  wireguardStatus,
} from './index'

const features = [wireguardFeature]
const connect = (options = {}) => connectOpenwrt({ features, packages: ['wireguard', 'console-nftables'], ...options })
const { privateKey, publicKey } = newWireguardKeys()

const fileFor = (host: string, networks = '0.0.0.0/0') => `[Interface]
PrivateKey = ${privateKey}
Address = 10.64.0.2/32
DNS = 10.64.0.1
PostUp = reboot
[Peer]
PublicKey = ${publicKey}
AllowedIPs = ${networks}
Endpoint = ${host}:51820`

async function saveDialog() {
  fireEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Save' }))
  await wait()
}

test('a pasted file connects, and its key reaches no draft, record or export', async () => {
  const { simulator } = await connect()
  const kept = []
  const device = deviceOn(simulator, '/', { onWrite: (record) => kept.push(record) }, features)
  await settle(device.signIn(ROOT))
  render(
    <KitProvider host={{ drafts: { get: () => undefined, set: (_, draft) => kept.push(draft) } }}>
      <DeviceProvider device={device}>
        <WireguardCard className="home" />
        <WireguardSettings />
      </DeviceProvider>
    </KitProvider>,
  )
  await wait(500)
  expect(document.querySelector('.home')).toBeNull()
  await press('Add profile')
  fill('Name', fileFor('vpn.example.com'))
  fill('Or paste its text', fileFor('vpn.example.com').replace(':51820', ''))
  await saveDialog()
  expect(messageOf('Or paste its text')).toBe('Line 9: The value of Endpoint is not valid.')
  fill('Or paste its text', fileFor('vpn.example.com'))
  expect(screen.getByText('Not used: PostUp')).toBeTruthy()
  await saveDialog()
  await wait(13_000)
  expect(document.querySelector('.home').textContent).toMatch(/vpn\.example\.com.*All traffic goes through the VPN/)

  await press('Edit: vpn.example.com')
  expect(field('Or paste its text').value).toBe('')
  const [row] = await settle(device.read(wireguardProfiles))
  const exported = (secrets) =>
    exportConfig(device, { resources: wireguardInConfig, only: ['wireguardProfiles'], secrets })
  const { resources } = await settle(exported(false))
  expect(resources).toEqual({ wireguardProfiles: [{ enabled: true, name: 'vpn.example.com' }] })
  expect(JSON.stringify(await settle(exported(true)))).toContain(privateKey)
  const holding = (text) => Object.keys(simulator.files).filter((path) => simulator.files[path]?.includes(text))
  expect([holding(privateKey), holding('PostUp')]).toEqual([['/etc/config/network'], []])

  await settle(device.remove(wireguardProfiles, row))
  expect(kept.filter((entry) => entry?.action).map(({ action }) => action)).toEqual(['add', 'remove'])
  expect(JSON.stringify(kept)).not.toContain(privateKey)
  expect([holding(privateKey), holding('console_wg')]).toEqual([[], []])
})

test('one profile is in use, its state follows the handshake, and the WAN stays the uplink', async () => {
  const { device, simulator, changes } = await connect()
  const stateNow = async () => (await settle(device.read(wireguardStatus))).state
  const add = (name, networks?) => settle(device.add(wireguardProfiles, { name, file: fileFor(name, networks) }))
  await add('office.example.com', '10.0.0.0/8')
  expect(await stateNow()).toBe('some')
  const rows = await add('gone.invalid')
  expect([rows.map((row) => row.enabled), await stateNow()]).toEqual([[false, true], 'blocked'])
  await settle(device.update(wireguardRouting, { killSwitch: false }))
  expect(await stateNow()).toBe('bypassed')

  // Roles are worked out at sign-in.
  const later = deviceOn(simulator, '/', {}, features)
  await settle(later.signIn(ROOT))
  expect(await settle(later.read(topology))).toMatchObject({ uplink: 'ethernet' })
  expect(await settle(later.read(wanStatus))).toMatchObject({ address: '203.0.113.24' })
  const pppoe = (password) => settle(later.update(wanConnection, { protocol: 'pppoe', username: 'me', password }))
  await expect(pppoe('wrong')).rejects.toMatchObject({ kind: 'rolled-back', code: 'uplink' })
  changes()
  await pppoe('broadband')
  expect(changes().filter((line) => !/^network\.wan6?\./.test(line))).toEqual([])

  await settle(device.edit(wireguardProfiles, rows[1], { enabled: false }))
  expect(await stateNow()).toBe('off')
})

test("a device's private key is shown once and never sent, and the server keeps its key while off", async () => {
  const { device, simulator, changes } = await connect()
  render(
    <DeviceProvider device={device}>
      <WireguardSettings />
    </DeviceProvider>,
  )
  await wait(500)
  fireEvent.click(field('Enable'))
  expect(field('Server address').placeholder).toBe('203.0.113.24')
  await press('Save')
  await wait(13_000)
  expect(changes()).toEqual(
    expect.arrayContaining([
      'firewall.@zone(lan).network=[lan|console_wgs]',
      'firewall.console_wgs.src=wan',
      'firewall.console_wgs.dest_port=51820',
    ]),
  )
  await press('Add a device')
  fill('Name', 'Phone')
  await press('Save')
  await wait(13_000)
  expect(screen.getByRole('img', { name: 'WireGuard file' })).toBeTruthy()
  await press('Done')
  expect(screen.queryByRole('img', { name: 'WireGuard file' })).toBeNull()
  expect(screen.getByRole('row', { name: /Phone/ }).textContent).toMatch(/Not connected.*10\.93\.94\.2/)
  expect(simulator.files['/etc/config/network'].match(/private_key/g)).toHaveLength(1)

  const [before] = await settle(device.read(wireguardDevices))
  await settle(device.update(wireguardServer, { enabled: false }))
  expect(simulator.files['/etc/config/firewall']).not.toContain('console_wgs')
  const [phone, second] = await settle(device.add(wireguardDevices, { name: 'Laptop', publicKey }))
  expect([phone, second.facts.address]).toEqual([before, '10.93.94.3'])
})

test('the server takes the DDNS name, and warns behind carrier NAT', async () => {
  const { simulator, editFile } = await connect()
  editFile('network', "proto 'dhcp'", "proto 'static'\n\toption ipaddr '100.64.0.9/24'\n\toption gateway '100.64.0.1'")
  const account = {
    read: async () => ({ value: { enabled: true, domain: 'home.example.com' } }),
    write: async () => {},
  }
  const device = createDevice({
    backend: withDriver(openwrt({ url: '/', fetch: simulator.fetch, features }), ddns, account),
  })
  await settle(device.signIn(ROOT))
  render(
    <DeviceProvider device={device}>
      <WireguardSettings />
    </DeviceProvider>,
  )
  await wait(500)
  fireEvent.click(field('Enable'))
  await wait()
  expect(field('Server address').placeholder).toBe('home.example.com')
  expect(screen.getByText(/100\.64\.0\.9 is private or carrier NAT/)).toBeTruthy()
})

test('the server refuses a forwarded port, and an access point has no WireGuard page', async () => {
  const { device } = await connect()
  await settle(
    device.add(portForwards, {
      name: 'NAS',
      externalPort: '51820',
      internalAddress: '192.168.1.121',
      internalPort: '51820',
    }),
  )
  await expect(settle(device.update(wireguardServer, { enabled: true }))).rejects.toMatchObject({
    problems: { port: { code: 'forwarded' } },
  })
  const accessPoint = await connect({ configuration: 'access-point' })
  expect(await settle(accessPoint.device.lacks(['wireguardProfiles', 'wireguardServer']))).toHaveLength(2)
})
