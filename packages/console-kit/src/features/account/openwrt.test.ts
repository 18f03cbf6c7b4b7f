import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { changePassword } from '../../device'

test('a password change leaves no further session behind', async () => {
  const { device, operations } = await connectOpenwrt()
  await settle(device.run(changePassword, { oldPassword: 'admin', newPassword: 'longer', repeatedPassword: 'longer' }))
  expect(operations().filter((name) => /login|destroy|setPassword/.test(name))).toEqual([
    'session.login',
    'session.destroy',
    'luci.setPassword',
    'session.login',
    'session.destroy',
  ])
})
