import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fill, press, renderConnected } from '../../../test/render'
import { createDevice, systemStatus } from '../../device'
import { webapi } from '../../webapi'
import { PasswordForm } from './password-form'

test('says that other browsers stay logged in, as they do', async () => {
  const { simulator } = await renderConnected(<PasswordForm />)
  const other = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch }) })
  await other.signIn({ username: 'admin', password: 'admin' })
  fill('Old password', 'admin')
  fill('New password', 'second-one')
  fill('Repeat new password', 'second-one')
  await press('Change Password')
  expect(screen.getByText('Password updated')).toBeTruthy()
  expect(screen.getByText('Other browsers stay logged in.')).toBeTruthy()
  await other.read(systemStatus)
  expect(other.session.get()).toBe('signed-in')
})
