import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { commandsOf, firmwareImage } from '../../../test/openwrt-cases'
import { systemInfo } from '../../device'
import { localUpgrade } from './model'

test.each([
  [true, '/sbin/sysupgrade /tmp/firmware.bin'],
  [false, '/sbin/sysupgrade -n /tmp/firmware.bin'],
])('an upgrade with keepSettings %s is validated by the router first', async (keepSettings, commandLine) => {
  const { device, simulator, operations } = await connectOpenwrt()
  await settle(device.run(localUpgrade, { file: firmwareImage(), keepSettings }))
  expect(operations().filter((name) => /upload|validate|exec/.test(name))).toEqual([
    'cgi-upload',
    'system.validate_firmware_image',
    'file.exec',
  ])
  expect(commandsOf(simulator)).toEqual([commandLine])
  await advance(40_000)
  await settle(device.signIn(ROOT))
  expect((await settle(device.read(systemInfo))).firmwareVersion).toBe('25.12.0')
})

test.each([
  ['corrupt.bin', 'invalid', { file: { code: 'refusedFile' } }],
  ['wipe.bin', 'allow_backup=false', { keepSettings: { code: 'cannotKeep' } }],
])('%s is not installed, and is removed from the memory', async (name, code, problems) => {
  const { device, simulator, operations } = await connectOpenwrt()
  await expect(
    settle(device.run(localUpgrade, { file: firmwareImage(name), keepSettings: true })),
  ).rejects.toMatchObject({
    kind: 'rejected',
    code,
    problems,
  })
  await advance(1000)
  expect(commandsOf(simulator)).toEqual([])
  expect(operations()).toContain('file.remove')
  expect(device.operation.get()).toBeUndefined()
})

test('an upgrade keeps the settings and what a keep file lists, and no other file', async () => {
  const { device, simulator } = await connectOpenwrt()
  const before = { ...simulator.files }
  const listed = {
    '/lib/upgrade/keep.d/acme': '/www/acme/\n/lib/upgrade/keep.d/acme\n',
    '/www/acme/index.html': 'page',
  }
  Object.assign(simulator.files, listed, { '/www/acme-2/index.html': 'page', '/usr/sbin/miniupnpd': 'ELF' })
  await settle(device.run(localUpgrade, { file: firmwareImage(), keepSettings: true }))
  await advance(40_000)
  expect(simulator.files).toEqual({ ...before, ...listed, '/usr/bin/apk': expect.any(String) })
})
