import { expect, test } from 'vitest'
import { connect } from '../../test/connect'
import { createBackup, restoreBackup, wifi2 } from '../device'

test('a change to a field that does not apply is refused, not dropped', async () => {
  const { device, sent } = await connect()
  await expect(device.update(wifi2, { encryption: 'none', password: 'unused-secret' })).rejects.toMatchObject({
    kind: 'invalid',
    problems: { password: { code: 'inapplicable' } },
  })
  expect(sent('setWiFi2')).toEqual([])
})

test('the keep switch of a restore does not apply to where the router comes back', async () => {
  const { device } = await connect()
  const file = new File([await device.run(createBackup, undefined)], 'backup.tar.gz')
  await device.run(restoreBackup, { file, keepSettings: false })
  expect(device.operation.get()).toMatchObject({ kind: 'restore', dropsSettings: false })
})
