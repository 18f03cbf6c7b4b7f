import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { validate } from '../../model/schema'
import { DdnsSettings } from './ddns-settings'
import { ddns } from './model'

const account = { enabled: '1', services: 'dns.example', domain: 'home.example.com', username: 'ada' }
const logLines = () => screen.getByRole('log').textContent.split('\n')

function fillAccount() {
  fireEvent.click(field('Enable'))
  fill('Server', 'dns.example')
  fill('Domain', 'https://Home.example.com/')
  fill('Username', ' ada ')
  fill('Password', ' p&ß ')
}

test('saves every field', async () => {
  const { sent } = await renderConnected(<DdnsSettings />)
  expect(sent('get_ddns_log')).toEqual([])
  fillAccount()
  fill('Interval', '900')
  fill('Log length (lines)', '120')
  fill('Longest wait', '7')
  fill('Note', 'Büro')
  await press('Save')
  const rest = { password: ' p&ß ', poll_time: '900', log_lines: '120', timeout: '7', note: 'Büro' }
  expect(sent('set_ddns')).toEqual([{ method: 'POST', query: {}, body: { ...account, ...rest } }])
})

test('takes a token without a user', async () => {
  const { sent } = await renderConnected(<DdnsSettings />)
  fillAccount()
  fill('Username', '')
  fill('Password', 'fake-token')
  await press('Save')
  await wait(500)
  expect(sent('set_ddns')[0]?.body).toMatchObject({ enabled: '1', username: '', password: 'fake-token' })
  expect(screen.getByText('Update succeeded')).toBeTruthy()
})

test('follows the updates, newest first', async () => {
  const { simulator } = await renderConnected(<DdnsSettings />)
  fillAccount()
  await press('Save')
  await wait(500)
  expect(screen.getByText('Update succeeded')).toBeTruthy()

  simulator.setUplink({ cable: false, signal: false })
  await wait(610_000)
  expect(screen.getByText('Update failed')).toBeTruthy()
  expect(logLines()).toEqual([
    '2026-03-01 12:10:00 dns.example does not answer',
    '2026-03-01 12:00:00 home.example.com updated',
  ])
})

test('needs a server, a domain and a password to be switched on', async () => {
  const { sent } = await renderConnected(<DdnsSettings />)
  fireEvent.click(field('Enable'))
  fill('Interval', '')
  await press('Save')
  for (const label of ['Server', 'Domain', 'Password', 'Interval'])
    expect(messageOf(label)).toBe('This field cannot be empty.')
  expect(sent('set_ddns')).toEqual([])
})

test.each([
  ['intervalSeconds', 600],
  ['maxLogLines', 100],
  ['timeoutSeconds', 5],
] as const)('%s is at least %i', (name, min) => {
  expect(validate(ddns, { enabled: true, [name]: min }).problems).toEqual({})
  expect(validate(ddns, { enabled: true, [name]: min - 1 }).problems).toEqual({ [name]: { code: 'atLeast', min } })
})

test('shows only what a plainer router has, and keeps the password that it hides', async () => {
  const { sent } = await renderConnected(<DdnsSettings />, {
    operations: {
      get_ddns: { method: 'GET', handle: () => ({ ...account, password: '' }) },
      get_ddns_stat: { method: 'GET', handle: () => ({}) },
      get_ddns_log: { method: 'POST', handle: () => ({}) },
    },
  })
  await wait(500)
  for (const text of ['Interval', 'Advanced', 'Status']) expect(screen.queryByText(text)).toBeNull()
  fill('Username', 'bob')
  await press('Save')
  expect(sent('set_ddns').map(({ body }) => body)).toEqual([{ ...account, username: 'bob' }])
})
