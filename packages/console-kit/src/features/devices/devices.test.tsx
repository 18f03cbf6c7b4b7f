import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import {
  blockTerminal,
  macBlacklist,
  natAcceleration,
  neighbours,
  parentalRules,
  parentalSwitch,
  portForwards,
  qosRules,
  qosSwitch,
  staticLeases,
  terminals,
} from '../../device'
import { DeviceProvider } from '../../index'
import { speedLimitsFeature } from '../speed-limits/device'
import { devicesOf } from './household'
import { DeviceList, deviceNames, devicesFeature, pauseFor, timedPauses } from './index'

const TABLET = '02:00:00:00:01:04'
const PHONE = '02:00:00:00:01:03'

const connect = (options = {}) =>
  connectOpenwrt({
    features: [devicesFeature, speedLimitsFeature],
    packages: ['console-nftables', 'nlbwmon'],
    ...options,
  })

async function show(options?) {
  const router = await connect(options)
  render(
    <DeviceProvider device={router.device}>
      <DeviceList />
    </DeviceProvider>,
  )
  await wait(1000)
  return router
}

const click = async (text: string) => {
  fireEvent.click(screen.getAllByText(text).at(-1))
  await wait()
}
const dialog = () => document.querySelector('dialog').textContent
const lineOf = (name: string) => screen.getByText(name, { selector: 'strong' }).closest('button').textContent

test('on OpenWrt, a device is named and paused for an hour', async () => {
  const { device, changes } = await show()
  expect(lineOf('nas')).toContain('Seen 2 hours ago')
  await click('tablet')
  expect(dialog()).toMatch(/Online.*Data used4\.9 GB.*private \(random\)/)

  await press('Set: Name')
  fill('Name', ` Kids' "tablet" <b> `)
  await click('Save')
  await wait(6000)
  expect(await settle(device.read(neighbours))).toContainEqual(
    expect.objectContaining({ mac: TABLET, name: `Kids' "tablet" <b>` }),
  )
  changes()

  const end = Math.floor(Date.now() / 1000) + 3600
  await click('Pause for 1 hour')
  await wait(6000)
  expect(changes()).toEqual([
    'firewall.console_pause=console_pause',
    `firewall.console_pause.mac=${TABLET}`,
    `firewall.console_pause.until=${end}`,
  ])
  expect(lineOf(`Kids' "tablet" <b>`)).toContain(
    `Offline until ${new Date((end + 30) * 1000).toTimeString().slice(0, 5)}`,
  )
})

test("a timed pause is the blacklist's: it shows there, outlasts its other changes, and ends there or by itself", async () => {
  const { device, editFile, changes } = await connect()
  editFile('system', "timezone 'UTC'", "timezone 'NZST-12'")
  const blocked = async () => (await settle(device.read(macBlacklist))).macs
  const pause = () => settle(device.run(pauseFor, { mac: TABLET, seconds: 200 }))
  const start = Math.floor(Date.now() / 1000)
  await pause()
  expect(changes()).toContain(`firewall.console_pause.until=${start + 200}`)
  expect(await settle(device.read(terminals))).toContainEqual(expect.objectContaining({ mac: TABLET, blocked: true }))
  await settle(device.update(macBlacklist, { macs: [TABLET, PHONE] }))
  expect(await blocked()).toEqual([PHONE, TABLET])
  await vi.advanceTimersByTimeAsync(200_000)
  expect(await blocked()).toEqual([PHONE])

  await pause()
  await settle(device.update(macBlacklist, { macs: [] }))
  expect(await settle(device.read(timedPauses))).toEqual({})
  await pause()
  await settle(device.run(blockTerminal, { mac: TABLET, blocked: false }))
  expect(await blocked()).toEqual([])
})

test('a named device that is away is a neighbour, but no terminal', async () => {
  const { device } = await connect()
  const away = { mac: '02:00:00:00:09:09', name: 'Old phone' }
  await settle(device.add(deviceNames, away))
  expect(await settle(device.read(neighbours))).toContainEqual(away)
  expect((await settle(device.read(terminals))).map(({ mac }) => mac)).not.toContain(away.mac)
})

test("a router without the console's scripts and nlbwmon offers only what it can enforce", async () => {
  await show({ packages: [] })
  await click('tablet')
  expect(dialog()).toContain('Pause internet')
  expect(dialog()).not.toMatch(/1 hour|07:00|Speed limit|Data used/)
})

test('on webapi, each job writes the ordinary rules, and what needs OpenWrt is absent', async () => {
  const { device } = await renderConnected(<DeviceList />, { profile: 'no-modem' })
  const read = (resource) => settle(device.read(resource))
  await settle(device.update(natAcceleration, { enabled: true }))
  await settle(device.add(portForwards, { name: 'chat', externalPort: '3479', internalAddress: '192.168.1.9' }))
  await wait(1000)
  const { mac, address } = (await read(terminals)).find(({ name }) => name === 'tablet')
  await click('tablet')
  expect(dialog()).not.toMatch(/Name|1 hour|07:00|Data used/)

  await press('Make reachable: Reachable from outside')
  await click('Make reachable')
  await wait(1000)
  expect(messageOf('Ports')).toContain('"chat"')
  expect(await read(portForwards)).toHaveLength(1)
  expect(await read(staticLeases)).not.toContainEqual(expect.objectContaining({ mac }))
  fill('Ports', '３０７４， 5000 - 5002')
  await click('Make reachable')
  await wait(3000)
  expect((await read(portForwards)).slice(1)).toMatchObject([
    { name: 'tablet-3074', externalPort: '3074', internalAddress: address, protocol: 'tcp+udp' },
    { externalPort: '5000-5002' },
  ])
  expect(await read(staticLeases)).toContainEqual(expect.objectContaining({ name: 'tablet', mac, address }))
  expect(dialog()).toMatch(/\d:3074, [\d.]+:5000-5002/)

  await press('Set: Speed limit')
  await click('Save')
  expect(screen.getByText('NAT acceleration will be switched off.')).toBeTruthy()
  await click('Save')
  await wait(3000)
  expect(await read(qosRules)).toMatchObject([{ target: address, downloadKilobytesPerSecond: 1221 }])
  expect(await read(qosSwitch)).toEqual({ enabled: true })

  await press('Set: Bedtime')
  await click('Save')
  await wait(3000)
  expect(await read(parentalRules)).toMatchObject([{ mac, startTime: '21:00', endTime: '07:00' }])
  expect(await read(parentalSwitch)).toEqual({ enabled: true })
  expect(lineOf('tablet')).toContain('Bedtime 21:00 · ≤\u00a010\u00a0Mbit/s · Reachable')

  await click('Stop')
  await wait(3000)
  expect(await read(portForwards)).toMatchObject([{ name: 'chat' }])
})

test('"Make reachable" says why it cannot work behind another router', async () => {
  const { editFile } = await show()
  editFile(
    'network',
    "proto 'dhcp'",
    "proto 'static'\n\toption ipaddr '100.64.0.7'\n\toption netmask '255.255.255.0'\n\toption gateway '100.64.0.1'",
  )
  await click('tablet')
  await press('Make reachable: Reachable from outside')
  await wait(4000)
  expect(dialog()).toContain('100.64.0.7 is private or carrier NAT')
  expect(screen.queryByLabelText('Ports')).toBeNull()
})

// 1 January 2024 was a Monday.
test.each([
  ['before a bedtime', '01T20:59', 0, 0],
  ['in its evening', '01T22:00', 0, 9],
  ['in its morning, which is the next day', '02T06:00', 0, 1],
  ['in a morning whose evening has none', '01T06:00', 0, 0],
  ['in a pause that runs into it', '01T20:30', 3600, 10.5],
  ['in a pause that ends before it', '01T19:00', 3600, 1],
])('how long a device is offline %s', (_, moment, pause, hours) => {
  const [{ offlineSeconds }] = devicesOf({
    bedtimes: [{ id: '1', enabled: true, mac: TABLET, startTime: '21:00', endTime: '07:00', weekdays: [1] }],
    blacklist: pause ? [TABLET] : [],
    pauses: { [TABLET]: pause },
    localSeconds: Date.parse(`2024-01-${moment}Z`) / 1000,
  })
  expect(offlineSeconds).toBe(hours * 3600)
})
