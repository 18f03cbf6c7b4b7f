import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { firmwareImage } from '../../../test/openwrt-cases'
import { sources } from '../../../test/resources'
import * as kit from '../../device'

test('an upload after the sign-in has ended says so, though cgi-io answers with HTTP 200', async () => {
  const { device, simulator } = await connectOpenwrt()
  const file = new File([await settle(device.run(kit.createBackup, undefined))], 'backup.tar.gz')
  simulator.expireTokens()
  await expect(settle(device.run(kit.restoreBackup, { file, keepSettings: true }))).rejects.toMatchObject({
    kind: 'unauthorized',
  })
})

test('the ACL grants nothing that the back end does not use', async () => {
  const { device, simulator, editFile } = await connectOpenwrt({ configuration: 'untidy', restartMs: 1000 })
  const run = (command, input?) => settle(device.run(command, input))
  const restart = async (command, input?) => {
    await run(command, input)
    await advance(20_000)
    await settle(device.signIn(ROOT))
  }
  await settle(Promise.allSettled(sources.map(([, resource]) => device.read(resource))))
  editFile(
    'network',
    "'modemmanager'\n\toption device '/sys/devices/usb1/1-1'",
    "'qmi'\n\toption device '/dev/cdc-wdm1'",
  )
  await settle(device.read(kit.modemSignals))
  await settle(device.update(kit.wifiPower, { level: 'high' }))
  await settle(device.update(kit.dhcpServer, { leaseTime: '2h' }))
  await settle(device.update(kit.wanConnection, { primaryDns: '192.0.2.1' }))
  device.unconfirmed.listen((change) => change?.decide?.(false))
  await expect(settle(device.update(kit.wanConnection, { password: 'wrong' }))).rejects.toMatchObject({
    code: 'uplink',
  })
  await settle(device.update(kit.timedRestart, { time: '01:00' }))
  await settle(device.update(kit.ntpConfig, { clientEnabled: false, timeZone: 'JST-9' }))
  await settle(device.add(kit.portForwards, { name: 'Web', externalPort: '80', internalAddress: '192.168.1.10' }))
  for (const tool of ['ping', 'traceroute', 'nslookup', 'wget'])
    await run(kit.runDiagnostic, { tool, host: 'example.com' })
  await run(kit.wifiScan)
  device.keepAlive()
  await run(kit.changePassword, { oldPassword: 'admin', newPassword: 'other', repeatedPassword: 'other' })
  await run(kit.changePassword, { oldPassword: 'other', newPassword: 'admin', repeatedPassword: 'admin' })
  await expect(run(kit.localUpgrade, { file: firmwareImage('corrupt.bin') })).rejects.toMatchObject({
    kind: 'rejected',
  })
  await restart(kit.restoreBackup, { file: new File([await run(kit.createBackup)], 'backup.tar.gz') })
  for (const keepSettings of [true, false]) await restart(kit.localUpgrade, { file: firmwareImage(), keepSettings })
  await restart(kit.factoryReset)
  expect(simulator.unusedGrants()).toEqual([])
})
