import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { resources } from '../../../test/resources'
import * as kit from '../../device'
import { rpcdAcl } from '../../openwrt'

test('what a router lacks is found out in one request', async () => {
  const ids = resources.map(([id]) => id)
  const lacking = async (options) => {
    const { device, simulator } = await connectOpenwrt(options)
    const found = await settle(device.lacks(ids))
    expect(simulator.requests).toHaveLength(1)
    return found
  }
  const always = await lacking({})
  expect(always).toEqual(expect.arrayContaining(['qosRules', 'remoteUpgrade', 'aclSwitch']))
  const beyond = async (options) => (await lacking(options)).filter((id) => !always.includes(id)).sort()
  expect(await beyond({ profile: 'no-modem' })).toEqual(['cellularConnection'])
  expect(await beyond({ profile: '2.4g-only' })).toEqual(['radio5', 'wifi5'])
})

test("without LuCI's and iwinfo's objects, the forms still read, and offer no WPA3", async () => {
  const { device } = await connectOpenwrt({ without: ['luci', 'luci-rpc', 'iwinfo'] })
  await settle(device.read(kit.wifi2))
  expect(device.state(kit.wifi2).choices).toEqual({ encryption: ['wpa2', 'wpa-wpa2', 'none'] })
  expect(await settle(device.read(kit.terminals))).toHaveLength(2)
  await expect(settle(device.run(kit.wifiScan, { band: '5g' }))).rejects.toMatchObject({ kind: 'unsupported' })
})

test('nothing is asked while rpcd scans', async () => {
  const { device, simulator } = await connectOpenwrt()
  Object.assign(simulator.faults, { only: ['iwinfo.scan'], slowMs: 20_000 })
  const stop = device.watch(kit.wanStatus, () => {})
  const scan = device.run(kit.wifiScan, { band: '2.4g' })
  await advance(19_000)
  expect(simulator.requests.at(-1)).toEqual([{ operation: 'iwinfo.scan', args: { device: 'radio0' } }])
  expect((await settle(scan)).map(({ ssid, encryption }) => [ssid, encryption])).toEqual([
    ['Corner Bakery', 'none'],
    ['Flat 12', 'wpa2'],
    [undefined, 'wpa-wpa2'],
  ])
  stop()
})

test('a missing grant is told from an ended sign-in', async () => {
  const { device, simulator } = await connectOpenwrt({ acl: { read: rpcdAcl.read } })
  await expect(settle(device.update(kit.natAcceleration, { enabled: true }))).rejects.toMatchObject({
    kind: 'rejected',
    code: '-32002',
  })
  expect(device.session.get()).toBe('signed-in')
  simulator.expireTokens()
  await expect(settle(device.read(kit.wanStatus))).rejects.toMatchObject({ kind: 'unauthorized' })
  await settle(device.signIn(ROOT))
  expect(device.session.get()).toBe('signed-in')
})
