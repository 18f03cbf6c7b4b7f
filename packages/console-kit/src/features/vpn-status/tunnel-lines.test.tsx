import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { renderConnected, wait } from '../../../test/render'
import { l2tpClient, pptpClient, vpnClient } from '../tunnel/model'
import { TunnelLines } from './tunnel-lines'

const ACCOUNT = { enabled: true, server: 'vpn.example', username: 'me', password: 'secret' }
const STATES = ['get_pptp_status', 'get_l2tp_status', 'get_vpn_status', 'get_openvpn_status']

test('Home claims no more than a webapi router tells, and asks for three states a minute', async () => {
  const { device, sent, simulator } = await renderConnected(
    <TunnelLines hasRoute={(route) => route !== '/service/openvpn'} />,
  )
  const asked = () => STATES.flatMap((operation) => sent(operation)).length
  await wait(60_000)
  expect([document.body.textContent, asked()]).toEqual(['', 0])

  await settle(device.update(pptpClient, ACCOUNT))
  await wait(20_000)
  expect(document.body.textContent).toBe('VPN · PPTPConnectedAll traffic goes through the VPN.')

  await settle(device.update(l2tpClient, { ...ACCOUNT, defaultRoute: false }))
  await settle(device.update(vpnClient, ACCOUNT))
  await wait(60_000)
  expect(document.body.textContent).toMatch(/L2TPConnectedSome traffic goes through the VPN.VPNConnected$/)
  const before = asked()
  await wait(180_000)
  expect(asked() - before).toBeLessThanOrEqual(9)
  expect(sent('get_openvpn_msg')).toEqual([])

  simulator.faults = { drop: 'before', only: ['get_pptp_status'] }
  await wait(90_000)
  expect(document.body.textContent).toContain('PPTPunknownVPN')
})
