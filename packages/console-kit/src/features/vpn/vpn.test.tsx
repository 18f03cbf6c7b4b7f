import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, press, wait } from '../../../test/render'
import {
  l2tpClient,
  l2tpStatus,
  openVpnClient,
  pptpClient,
  pptpStatus,
  topology,
  vpnClient,
  vpnLog,
} from '../../device'
import { DeviceProvider, PptpSettings } from '../../index'
import { openVpnFeature, parseWholeProfile, pppFeature, VpnCard, vpnFeature, vpnTunnels } from './index'

const connect = (options = {}) =>
  connectOpenwrt({
    features: [vpnFeature, openVpnFeature, pppFeature],
    packages: ['console-vpn', 'openvpn', 'pptp', 'xl2tpd'],
    ...options,
  })

const ACCOUNT = { enabled: true, server: 'vpn.example', username: 'me', password: 'secret' }
const certificate = (body: string) => `-----BEGIN CERTIFICATE-----\n${body}\n-----END CERTIFICATE-----`
const PROFILE = {
  ...parseWholeProfile(`remote vpn.example\nauth-user-pass\n<ca>\n${certificate('QUJD')}\n</ca>`).settings,
  enabled: true,
  username: 'me',
  password: 'secret',
}
const profilesOn = ({ files }) => Object.keys(files).filter((path) => path.startsWith('/etc/openvpn/'))
const problemsOf = (save) => settle(save.catch((error) => error.problems))

test('each OpenVPN save has a file of its own, and a login does not outlast its profile', async () => {
  const { device, simulator, changes } = await connect()
  await settle(device.update(openVpnClient, PROFILE))
  expect(changes()).toEqual(expect.arrayContaining(['firewall.@zone(wan).device=[console_vpn]']))
  expect(profilesOn(simulator)).toEqual(['/etc/openvpn/console-a.ovpn'])
  expect(await settle(device.read(vpnTunnels))).toEqual([{ name: 'OpenVPN', state: 'all' }])

  await settle(device.update(openVpnClient, { password: 'other' }))
  expect(changes().sort()).toEqual([
    'openvpn.console_vpn.config=/etc/openvpn/console-b.ovpn',
    'openvpn.console_vpn.password=other',
  ])
  expect(profilesOn(simulator)).toEqual(['/etc/openvpn/console-b.ovpn'])

  // More than one request holds.
  const cert = certificate(Array(1200).fill('A'.repeat(64)).join('\n'))
  const saved = await settle(device.update(openVpnClient, { enabled: false, signIn: 'certificate', cert }))
  expect(saved).toMatchObject({ cert, username: '', password: '' })
  expect(changes()).toContain('-firewall.@zone(wan).device')
  expect(await settle(device.read(vpnTunnels))).toEqual([])
})

test('a change that is rolled back leaves the old profile in force', async () => {
  const { device, simulator } = await connect()
  await settle(device.update(openVpnClient, PROFILE))
  simulator.faults = { drop: 'before', only: ['uci.confirm'] }
  const save = device.update(openVpnClient, { remote: 'other.example' }).catch((error) => error.kind)
  expect(await settle(save)).toBe('rolled-back')
  expect(await settle(device.read(openVpnClient))).toMatchObject({ remote: 'vpn.example' })
})

test('a script that was put into the file by hand is not written again', async () => {
  const { device, simulator } = await connect()
  await settle(device.update(openVpnClient, PROFILE))
  simulator.files['/etc/openvpn/console-a.ovpn'] += 'up /tmp/x\n'
  expect(await problemsOf(device.update(openVpnClient, { port: 443 }))).toMatchObject({ options: { name: 'up' } })
})

test("L2TP takes all traffic without touching the uplink's route, and quotes its login for pppd", async () => {
  const { device, changes } = await connect()
  const saved = await settle(
    device.update(l2tpClient, { ...ACCOUNT, username: 'OFFICE\\me', password: 'a" plugin "x' }),
  )
  expect(saved).toMatchObject({ username: 'OFFICE\\me', password: 'a" plugin "x', defaultRoute: true })
  const written = changes()
  expect(written.filter((line) => !line.startsWith('network.console_l2'))).toEqual([
    'firewall.@zone(wan).network=[wan|wan6|wwan|console_l2]',
  ])
  expect(written.join('\n')).toMatch(/defaultroute=0.*OFFICE\\\\me.*a\\" plugin \\"x.*=0.0.0.0\/1.*=128.0.0.0\/1/s)
  expect(await settle(device.read(l2tpStatus))).toMatchObject({ connected: true, address: '198.51.100.130' })
  expect(await settle(device.read(vpnTunnels))).toEqual([{ name: 'L2TP', state: 'all' }])
  expect(await settle(device.read(topology))).toMatchObject({ uplink: 'ethernet' })
  expect(written).toContain('network.console_l2.checkup_interval=60')
  await settle(device.update(l2tpClient, { defaultRoute: false }))
  // netifd dials again only for an option of the protocol's own.
  expect(changes()).toContain('network.console_l2.keepalive=6 5')
  expect(await settle(device.read(vpnTunnels))).toEqual([{ name: 'L2TP', state: 'some' }])
  expect(await problemsOf(device.update(l2tpClient, { password: 'a\nplugin x' }))).toHaveProperty('password')
})

test('PPTP options that run a program are refused by name', async () => {
  const { device } = await connect()
  const save = (pptpOptions: string) => device.update(vpnClient, { ...ACCOUNT, pptpOptions })
  expect(await problemsOf(save('debug connect /tmp/x'))).toEqual({
    pptpOptions: { code: 'unsafeOption', name: 'connect' },
  })
  expect(await problemsOf(save('debugfile'))).toMatchObject({ pptpOptions: { name: 'debugfile' } })
  await settle(save('refuse-eap mppe required,stateless mtu 1400'))
  expect((await settle(device.read(vpnLog))).text).toContain("'console_vc' is now up")
})

test('a protocol that netifd does not know yet asks for a restart', async () => {
  const { device } = await connect({ packages: ['console-vpn'] })
  await settle(device.update(pptpClient, ACCOUNT))
  expect(await settle(device.read(pptpStatus))).toEqual({ connected: false, failure: 'needs-restart' })
})

test('PPTP says that it is broken and why it fails, and Home that traffic goes around it', async () => {
  const { device } = await connect()
  await settle(device.update(pptpClient, { ...ACCOUNT, password: 'wrong' }))
  render(
    <DeviceProvider device={device}>
      <PptpSettings />
      <VpnCard />
    </DeviceProvider>,
  )
  await wait(1000)
  expect(screen.getByText(/encryption is broken/)).toBeTruthy()
  expect(screen.getByRole('alert').textContent).toMatch(/refused the username or password.*MS-CHAP/)
  expect(screen.getByText('Traffic goes out without the VPN.')).toBeTruthy()
  fireEvent.input(field('Password'), { target: { value: 'secret' } })
  await press('Save')
  await wait(30_000)
  expect(screen.queryByRole('alert')).toBeNull()
  expect(screen.getByText('All traffic goes through the VPN.')).toBeTruthy()
})

test('of the causes in the log of PPP, the last one counts', async () => {
  const { device } = await connect()
  await settle(device.update(pptpClient, { ...ACCOUNT, password: 'wrong' }))
  await settle(device.update(l2tpClient, { ...ACCOUNT, server: 'vpn.invalid', defaultRoute: false }))
  expect(await settle(device.read(l2tpStatus))).toMatchObject({ failure: 'unreachable' })
})
