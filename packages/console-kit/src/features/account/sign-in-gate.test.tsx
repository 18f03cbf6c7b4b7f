import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, press, renderConnected, wait } from '../../../test/render'
import { AclSettings } from '../acl/acl-settings'
import { DomainFilterSettings } from '../domain-filter/domain-filter-settings'
import { RestartButton } from '../restart/restart-button'
import { SignInGate } from './sign-in-gate'

async function signIn() {
  fill('Username', 'admin')
  fill('Password', 'admin')
  await press('Log in')
}

const isHidden = (label: string) => !!field(label).closest('[hidden]')

const show = (content = <DomainFilterSettings />, readOnly = false) =>
  renderConnected(<SignInGate>{content}</SignInGate>, { host: { readOnly } })

test('a draft is intact after an expired sign-in, and can be saved', async () => {
  const { simulator } = await show()
  fill('Sites', 'example.org')
  simulator.expireTokens()
  await press('Save')
  expect(screen.getByRole('status').textContent).toMatch(/not operated for a long time/)
  expect(isHidden('Sites')).toBe(true)

  await signIn()
  expect([isHidden('Sites'), field('Sites').value]).toEqual([false, 'example.org'])
  await press('Save')
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('an open dialog makes way for the sign-in form, and comes back with its draft', async () => {
  const { simulator } = await show(<AclSettings />)
  await press('Add rule')
  fill('Source IP', '192.0.2.7')
  simulator.expireTokens()
  // The first keep-alive is spared, as the list has just been read.
  await wait(21_000)
  expect(document.querySelector('dialog')?.open).toBe(false)
  await signIn()
  expect([document.querySelector('dialog')?.open, field('Source IP').value]).toEqual([true, '192.0.2.7'])
})

test('signing out drops the children, and a read-only host can sign in again', async () => {
  const { device } = await show(undefined, true)
  await act(async () => device.signOut())
  expect(screen.queryByLabelText('Sites')).toBeNull()
  await signIn()
  expect(isHidden('Sites')).toBe(false)
})

test('a reboot shows its progress, then its result above the sign-in form', async () => {
  const { sent } = await show(<RestartButton kind="reboot" />)
  await press('Reboot')
  await press('Reboot')
  expect(screen.getByRole('progressbar', { name: 'Rebooting, please wait' })).toBeTruthy()
  await wait(30_000)
  expect(screen.getByRole('status').textContent).toContain('Restart successful')
  expect(screen.getByRole('button', { name: 'Log in' })).toBeTruthy()
  expect(sent('reboot')).toHaveLength(1)
})
