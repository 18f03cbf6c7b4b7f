import { expect, test } from 'vitest'
import { advance } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { testUntidyReading } from '../../../test/openwrt-cases'
import {
  modemLinks,
  modemSignals,
  radio2,
  systemInfo,
  systemStatus,
  topology,
  wanAddressing,
  wanStatus,
} from '../../device'

testUntidyReading(systemInfo, {
  model: 'Virtual Router',
  firmwareVersion: '24.10.2',
  address: '192.168.1.1',
  mac: '02:00:00:00:00:01',
  timeZone: 'CET-1CEST,M3.5.0,M10.5.0/3',
  clockEpochSeconds: Date.UTC(2026, 2, 1, 12) / 1000,
})

testUntidyReading(systemStatus, { cpuPercent: expect.closeTo(15, 0), terminalCount: 5 })

testUntidyReading(wanStatus, { protocol: 'pppoe', address: '203.0.113.77', receivedBytes: expect.any(Number) })

testUntidyReading(wanAddressing, {
  netmask: '255.255.255.255',
  gateway: '203.0.113.254',
  dnsServers: ['192.0.2.53', '192.0.2.54', '192.0.2.55'],
})

testUntidyReading(topology, {
  uplink: 'ethernet',
  ports: ['wan', 'lan1', 'lan2', 'lan3'].map((name) => ({ name, connected: name !== 'lan3' })),
})

testUntidyReading(modemSignals, [{ operator: 'Test Network', technology: 'LTE', signal: 64, imei: '490154203237518' }])

testUntidyReading(modemLinks, [{ address: '198.51.100.18' }])

testUntidyReading(radio2, { enabled: true, ssid: 'Café', channel: 1, mac: '02:00:00:00:11:01' })

test("Home's live readings are one request per tick", async () => {
  const { device, simulator } = await connectOpenwrt()
  const stops = [systemStatus, wanStatus].map((resource) => device.watch(resource, () => {}))
  await advance(59_000)
  const ticks = simulator.requests.filter((calls) =>
    calls.some(({ operation, args }) => args.path === '/proc/stat' || operation.endsWith('device.status')),
  )
  expect(ticks.length).toBeGreaterThanOrEqual(17)
  expect(
    ticks.map((calls) => calls.filter(({ operation }) => /system\.info|device\.status/.test(operation)).length),
  ).toEqual(ticks.map(() => 2))
  for (const stop of stops) stop()
})
