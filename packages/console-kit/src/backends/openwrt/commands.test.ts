import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { sources } from '../../../test/resources'
import * as kit from '../../device'

const image = (name = 'openwrt-25.12.0.bin') => new File(['x'.repeat(100)], name)
const commandsOf = ({ requests }) =>
  requests
    .flat()
    .flatMap(({ operation, args }) => (operation === 'file.exec' ? [args.command, ...args.params].join(' ') : []))

test.each([
  [true, '/sbin/sysupgrade /tmp/firmware.bin'],
  [false, '/sbin/sysupgrade -n /tmp/firmware.bin'],
])('an upgrade with keepSettings %s is validated by the router first', async (keepSettings, commandLine) => {
  const { device, simulator, operations } = await connectOpenwrt()
  await settle(device.run(kit.localUpgrade, { file: image(), keepSettings }))
  expect(operations().filter((name) => /upload|validate|exec/.test(name))).toEqual([
    'cgi-upload',
    'system.validate_firmware_image',
    'file.exec',
  ])
  expect(commandsOf(simulator)).toEqual([commandLine])
  await advance(40_000)
  await settle(device.signIn(ROOT))
  expect((await settle(device.read(kit.systemInfo))).firmwareVersion).toBe('25.12.0')
})

test.each([
  ['corrupt.bin', { file: { code: 'refusedFile' } }],
  ['wipe.bin', { keepSettings: { code: 'cannotKeep' } }],
])('%s is not installed, and is removed from the memory', async (name, problems) => {
  const { device, simulator, operations } = await connectOpenwrt()
  await expect(settle(device.run(kit.localUpgrade, { file: image(name), keepSettings: true }))).rejects.toMatchObject({
    kind: 'rejected',
    problems,
  })
  await advance(1000)
  expect(commandsOf(simulator)).toEqual([])
  expect(operations()).toContain('file.remove')
  expect(device.operation.get()).toBeUndefined()
})

test('an upload after the sign-in has ended says so, though cgi-io answers with HTTP 200', async () => {
  const { device, simulator } = await connectOpenwrt()
  const file = new File([await settle(device.run(kit.createBackup, undefined))], 'backup.tar.gz')
  simulator.expireTokens()
  await expect(settle(device.run(kit.restoreBackup, { file, keepSettings: true }))).rejects.toMatchObject({
    kind: 'unauthorized',
  })
})

test('a password change leaves no further session behind', async () => {
  const { device, operations } = await connectOpenwrt()
  await settle(
    device.run(kit.changePassword, { oldPassword: 'admin', newPassword: 'longer', repeatedPassword: 'longer' }),
  )
  expect(operations().filter((name) => /login|destroy|setPassword/.test(name))).toEqual([
    'session.login',
    'session.destroy',
    'luci.setPassword',
    'session.login',
    'session.destroy',
  ])
})

test.each([
  [{ tool: 'ping', ipVersion: 6, host: '2001:db8::1' }, '/bin/ping -6 -c 4 -W 2 2001:db8::1'],
  [{ tool: 'traceroute', ipVersion: 4, host: 'example.com' }, '/bin/traceroute -4 -n -q 1 -w 1 -m 20 example.com'],
  [{ tool: 'nslookup', ipVersion: 6, host: 'example.com' }, '/usr/bin/nslookup -type=aaaa example.com'],
  [{ tool: 'wget', ipVersion: 6, host: '2001:db8::1' }, '/usr/bin/wget -6 -T 10 -O /dev/null http://[2001:db8::1]/'],
] as const)('the diagnosis %j', async (request, commandLine) => {
  const { device, simulator } = await connectOpenwrt()
  expect(await settle(device.run(kit.runDiagnostic, request))).toContain(request.host)
  expect(commandsOf(simulator)).toEqual([commandLine])
})

test('a host that could pass for an option is never run', async () => {
  const { device, simulator } = await connectOpenwrt()
  await expect(
    device.run(kit.runDiagnostic, { tool: 'ping', ipVersion: 4, host: '-f.example.com' }),
  ).rejects.toMatchObject({ kind: 'invalid' })
  expect(simulator.requests).toEqual([])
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
  await settle(device.update(kit.timedRestart, { time: '01:00' }))
  await settle(device.update(kit.ntpConfig, { clientEnabled: false }))
  await settle(device.add(kit.portForwards, { name: 'Web', externalPort: '80', internalAddress: '192.168.1.10' }))
  for (const tool of ['ping', 'traceroute', 'nslookup', 'wget'])
    await run(kit.runDiagnostic, { tool, host: 'example.com' })
  await run(kit.wifiScan)
  device.keepAlive()
  await run(kit.changePassword, { oldPassword: 'admin', newPassword: 'admin', repeatedPassword: 'admin' })
  await expect(run(kit.localUpgrade, { file: image('corrupt.bin') })).rejects.toMatchObject({ kind: 'rejected' })
  await restart(kit.restoreBackup, { file: new File([await run(kit.createBackup)], 'backup.tar.gz') })
  for (const keepSettings of [true, false]) await restart(kit.localUpgrade, { file: image(), keepSettings })
  await restart(kit.factoryReset)
  expect(simulator.unusedGrants()).toEqual([])
})
