import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { radio2, topology } from '../../model/interfaces'
import { wifiRepeaterStatus } from '../../model/repeater-status'
import { wifiRepeater } from '../repeater/model'
import { wifi2 } from '../wifi/model'
import { stationFeature } from './device'

const NEIGHBOUR = {
  enabled: true,
  band: '2.4g',
  ssid: 'Flat 12',
  encryption: 'wpa2',
  password: 'good-neighbour',
} as const

const connect = (options = {}) => connectOpenwrt({ features: [stationFeature], configuration: 'renamed', ...options })

test('a joined WiFi is a spare uplink in the outer zone, and leaving it asks nothing', async () => {
  const { device, simulator, changes } = await connect()
  const own = await settle(device.read(wifi2))
  await settle(device.update(wifiRepeater, NEIGHBOUR))
  expect(changes()).toEqual(
    expect.arrayContaining([
      'wireless.console_repeater.mode=sta',
      'wireless.console_repeater.encryption=psk2',
      'network.console_repeater.metric=1',
      expect.stringMatching(/^firewall.@zone.*network=.*console_repeater/),
    ]),
  )
  expect(await settle(device.read(wifi2))).toEqual(own)
  expect(await settle(device.read(radio2))).toMatchObject({ ssid: own.ssid, channel: 6, otherBroadcasts: [] })
  expect(await settle(device.read(wifiRepeaterStatus))).toMatchObject({ address: '192.168.178.57' })
  expect(await settle(device.read(topology))).toMatchObject({ uplink: 'ethernet' })

  simulator.setUplink({ cable: false })
  expect(await settle(device.read(topology))).toMatchObject({ uplink: 'repeater', repeaterAddress: '192.168.178.57' })
  await settle(device.update(wifiRepeater, { enabled: false }))
  expect(changes()).toEqual(['wireless.console_repeater.disabled=1'])
})

test.each([
  ['a wrong key', 'mistyped-key', '192.168.1.1'],
  ["the LAN's own addresses", NEIGHBOUR.password, '192.168.178.2'],
])('a join with %s is undone, and the own WiFi is on the air', async (_, password, lan) => {
  const { device, changes, editFile } = await connect({ configuration: 'modem-only' })
  editFile('network', '192.168.1.1', lan)
  await expect(settle(device.update(wifiRepeater, { ...NEIGHBOUR, password }))).rejects.toMatchObject({
    kind: 'rolled-back',
    code: 'repeater',
  })
  expect(changes()).toEqual([])
  await settle(new Promise((resolve) => setTimeout(resolve, 3000)))
  expect(await settle(device.read(radio2))).toMatchObject({ enabled: true, trouble: undefined })
})

test("joining on a new router does not put its open network on the air, and an owner's station is reused", async () => {
  const fresh = await connect({ configuration: 'default' })
  await expect(settle(fresh.device.update(wifiRepeater, { ...NEIGHBOUR, encryption: 'WEP' }))).rejects.toMatchObject({
    problems: { encryption: { code: 'choice' } },
  })
  const before = (await settle(fresh.device.read(wifi2))).enabled
  await settle(fresh.device.update(wifiRepeater, NEIGHBOUR))
  expect((await settle(fresh.device.read(wifi2))).enabled).toBe(before)

  const { device, changes } = await connect({ configuration: 'untidy' })
  await settle(device.update(wifiRepeater, { ...NEIGHBOUR, band: '5g' }))
  expect(changes().join()).not.toContain('wireless.console_repeater')
})
