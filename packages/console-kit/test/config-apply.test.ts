import { inspect } from 'node:util'
import { createOpenwrtSimulator, createSimulator } from '@router/simulator'
import { describe, expect, test } from 'vitest'
import { applyPlan, exportConfig, formatPlan } from '../src/config'
import * as kit from '../src/device'
import { createFleet } from '../src/fleet-device'
import { rpcdAcl } from '../src/openwrt'
import { webapi } from '../src/webapi'
import { connect, fakeClock } from './connect'
import { hurry } from './hurry'
import { connectOpenwrt, deviceOn, ROOT } from './openwrt'
import { apply, namesIn, plan } from './plans'

test.each(['Zq7-good-secret', 'Zq7\n坏'])('no plan, result or audit record shows the secret %j', async (secret) => {
  const records: kit.WriteRecord[] = []
  fakeClock()
  const { device } = createFleet({
    sites: [{ name: 'Shop', url: '/cgi-bin', backend: webapi, fetch: createSimulator().fetch }],
    credentials: { username: 'admin', password: 'admin' },
    onWrite: (record) => records.push(record),
  }).router('Shop')
  const login = { username: 'shop', password: secret }
  const block = (kind: string, body: string) => `-----BEGIN ${kind}-----\n${body}\n-----END ${kind}-----\n`
  const key = block('PRIVATE KEY', secret)
  const found = await plan(device, {
    openVpnClient: { cert: block('CERTIFICATE', 'FAKE') + key, key },
    ddns: { enabled: true, server: 'dns.example', domain: 'shop.example', ...login },
    pptpClient: { enabled: true, server: 'vpn.example', ...login },
    wanConnection: { protocol: 'pppoe', ...login },
    wifi2: { password: secret },
  })
  const result = await hurry(applyPlan(device, found))
  await hurry(device.update(kit.wifi5, { password: secret }).catch(() => {}))
  expect(found.steps.length + found.skipped.length).toBe(5)
  const exported = await hurry(exportConfig(device, { only: ['openVpnClient', 'ddns'] }))
  expect(records).not.toEqual([])
  expect(formatPlan(found) + inspect([found, result, records, exported], { depth: null })).not.toMatch(
    /Zq7|correct-horse/,
  )
})

describe('applying', () => {
  test('switches off what is in the way, puts disruptive steps last, and stops at a failure', async () => {
    const { device, simulator } = await connect()
    await apply(device, { natAcceleration: { enabled: true } })
    const resources = { wifi2: { channel: 6 }, qosSwitch: { enabled: true }, natAcceleration: { enabled: false } }
    const found = await plan(device, { ...resources, firewall: { wanPingBlocked: false } }, { resources: [kit.wifi2] })
    expect(namesIn(found)).toEqual(['update natAcceleration', 'update qosSwitch', 'update firewall', 'update wifi2'])
    const onStep = ({ step }) => {
      if (step.resource === 'qosSwitch') simulator.expireTokens()
    }
    const { ok, steps } = await hurry(applyPlan(device, found, { onStep }))
    expect([ok, ...steps.map(({ status }) => status)]).toEqual([false, 'done', 'done', 'failed', 'not-run'])
  })

  test.each([{ channel: 11 }, { password: 'someone else' }])('refuses a plan made before %o', async (meanwhile) => {
    const { device } = await connect()
    const found = await plan(device, {
      voiceCommand: { enabled: true },
      wifi2: { channel: 6, password: 'a new secret' },
    })
    await hurry(device.update(kit.wifi2, meanwhile))
    await expect(hurry(applyPlan(device, found))).rejects.toMatchObject({ kind: 'conflict', problems: { wifi2: {} } })
    expect(await hurry(device.read(kit.voiceCommand))).toEqual({ enabled: false })
  })

  test.each([
    [false, { status: 'failed', lostUplink: 'undone', error: { kind: 'rolled-back' } }],
    [true, { status: 'done', lostUplink: 'kept' }],
  ])('answers OpenWrt at once when the uplink is lost (keep: %s)', async (keepWithoutUplink, result) => {
    const { device } = await connectOpenwrt({ profile: 'no-modem' })
    const start = Date.now()
    const wanConnection = { protocol: 'pppoe', username: 'nobody', password: 'wrong' }
    expect((await apply(device, { wanConnection }, { keepWithoutUplink })).steps).toMatchObject([result])
    expect(Date.now() - start).toBeLessThan(120_000)
  })

  test('follows OpenWrt to its new address, which confirms the move', async () => {
    fakeClock()
    const simulator = createOpenwrtSimulator({ acl: rpcdAcl })
    async function reconnect(address: string) {
      const device = deviceOn(simulator, `http://${address}/`)
      await device.signIn(ROOT)
      return device
    }
    const resources = { lanNetwork: { address: '10.0.0.1' }, dmz: { enabled: true, address: '10.0.0.9' } }
    const result = await apply(await hurry(reconnect('192.168.1.1')), resources, { reconnect })
    expect(result).toMatchObject({ ok: true, movedTo: '10.0.0.1' })
    await hurry(new Promise((resolve) => setTimeout(resolve, 200_000)))
    expect((await plan(await hurry(reconnect('10.0.0.1')), resources)).inSync).toBe(true)
  })
})
