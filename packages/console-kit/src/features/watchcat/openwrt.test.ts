import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { watchdog } from '../watchdog/model'
import { watchcatFeature } from './device'

const connect = (options = {}) => connectOpenwrt({ features: [watchcatFeature], packages: ['watchcat'], ...options })

test('a fresh watchcat shows as armed; None disarms it and keeps the hosts; the period follows the interval', async () => {
  const { device, simulator, changes } = await connect()
  const stock = { primaryHost: '8.8.8.8', secondaryHost: '', intervalSeconds: 60, action: 'reboot' }
  expect(await settle(device.read(watchdog))).toEqual(stock)

  await settle(device.update(watchdog, { action: 'none', secondaryHost: 'probe.example' }))
  expect(simulator.files['/etc/config/watchcat']).not.toContain('config watchcat')
  changes()
  await settle(device.update(watchdog, { action: 'restart-network', intervalSeconds: 600 }))
  expect(changes()).toEqual(
    expect.arrayContaining([
      '-watchcat.console_parked',
      'watchcat.console_watchdog=watchcat',
      'watchcat.console_watchdog.mode=restart_iface',
      'watchcat.console_watchdog.pinghosts=8.8.8.8 probe.example',
      'watchcat.console_watchdog.period=3000',
    ]),
  )
  await settle(device.update(watchdog, { intervalSeconds: 30 }))
  expect(changes()).toContain('watchcat.console_watchdog.period=300')
})

test("the owner's period and a timed reboot stay", async () => {
  const { device, changes, editFile } = await connect()
  editFile('watchcat', "'6h'", "'2h'")
  await settle(device.update(watchdog, { intervalSeconds: 90 }))
  expect(changes()).toEqual(['watchcat.@watchcat().pingperiod=90'])
  editFile('watchcat', 'ping_reboot', 'periodic_reboot')
  await settle(device.update(watchdog, { primaryHost: 'probe.example', action: 'reboot' }))
  expect(changes().filter((line) => !line.startsWith('watchcat.console_watchdog'))).toEqual([])
})

test('without the package, there is no watchdog', async () => {
  const { device } = await connect({ packages: [] })
  await expect(settle(device.read(watchdog))).rejects.toMatchObject({ kind: 'unsupported' })
})
