import { expect, test } from 'vitest'
import { createSimulator, type SimulatorOptions } from '../../create-simulator'

async function post(operation: string, body: object, options?: SimulatorOptions): Promise<unknown> {
  const { fetch } = createSimulator(options)
  const login = await fetch('/cgi-bin/webapi?op=login&username=admin&password=admin')
  const { access_token } = (await login.json()) as { access_token: string }
  const reply = await fetch(`/cgi-bin/webapi?op=${operation}&access_token=${access_token}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...body, access_token }),
  })
  return ((await reply.json()) as { code: string }).code
}

test.each([
  ['set_wan_config', { proto: 'pptp' }],
  ['set_wan_config', { proto: 'static', ipaddr: '192.0.2.2' }],
  ['set_wan_config', { proto: 'pppoe', username: 'line' }],
  ['set_4g', { pin: '123' }],
  ['set_4g', { sim_set: 'SIM3' }],
  ['set_4g', { module_section: '4gwan1' }],
  ['set_imei', { set_imei: '001010000000009' }],
  ['set_ipv6', { wan_mode: 'static' }],
  ['set_ipv6', { dns: '2001:db8::1::2' }],
  ['set_ttl', { ttl_cnt: '256' }],
])('%s refuses %j', async (operation, body) => {
  expect(await post(operation, body)).toBe('-4')
})

test.each(['set_4g', 'set_imei'])('a router without a modem does not know %s', async (operation) => {
  expect(await post(operation, {}, { profile: 'no-modem' })).toBe('-5')
})
