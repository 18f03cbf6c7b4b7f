import { createSimulator } from '@router/simulator'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fakeClock } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { createDevice, leaveCloud, withDriver } from '../../device'
import { DeviceProvider, LeaveCloudButton } from '../../index'
import { webapi } from '../../webapi'
import { CloudLoginSettings } from './cloud-login-settings'
import { CloudManagementSettings } from './cloud-management-settings'

test('logs in to the cloud under a new ID, and links to the remote address', async () => {
  const { sent } = await renderConnected(<CloudLoginSettings />)
  expect(screen.getByText('Not logged in')).toBeTruthy()
  fireEvent.click(field('Enable'))
  fill('Cloud login ID', ' ')
  await press('Save')
  expect(messageOf('Cloud login ID')).toBe('This field cannot be empty.')
  fill('Cloud login ID', 'shop-7')
  await press('Save')
  expect(sent('set_cloud_login')).toEqual([{ method: 'POST', query: {}, body: { enabled: '1', login_id: 'shop-7' } }])
  expect(screen.getByText('Logged in')).toBeTruthy()
  expect(screen.getByRole('link').getAttribute('href')).toBe('https://cloud.example.com/shop-7')
})

test.each(['javascript:void(0)//https://example.com', 'ftp://example.com', '//example.com'])(
  '%s stays text',
  async (url) => {
    await renderConnected(<CloudLoginSettings />, {
      operations: { get_cloud_login: { method: 'GET', handle: () => ({ enabled: '1', url }) } },
    })
    expect(screen.getByText(url)).toBeTruthy()
    expect(screen.queryByRole('link')).toBeNull()
  },
)

test('saves the remark and the report switch', async () => {
  const { sent } = await renderConnected(<CloudManagementSettings />)
  fireEvent.click(field('Report to the platform'))
  await wait()
  fill('Equipment remarks', '二楼 shop')
  await press('Save')
  expect(sent('set_ac_switch')).toEqual([{ method: 'POST', query: {}, body: { enabled: '1' } }])
  expect(sent('set_ac_info')).toEqual([{ method: 'POST', query: {}, body: { remark: '二楼 shop' } }])
})

test('logs in or registers, and says why the platform refused', async () => {
  const { sent } = await renderConnected(<CloudManagementSettings />)
  await press('Log in')
  expect(['Username', 'Password'].map(messageOf)).toEqual(Array(2).fill('This field cannot be empty.'))
  fill('Username', 'demo')
  fill('Password', 'wrong')
  await press('Log in')
  expect(messageOf('Password')).toBe('Username or password is wrong, please try again')
  fireEvent.click(field('Register'))
  await press('Register')
  expect(messageOf('Username')).toBe('This account already exists.')
  fill('Username', 'ada')
  await press('Register')
  expect(screen.getByText('ada')).toBeTruthy()
  expect(sent('set_ac_account').map(({ body }) => body)).toEqual([
    { action: 'login', username: 'demo', password: 'wrong' },
    { action: 'register', username: 'demo', password: 'wrong' },
    { action: 'register', username: 'ada', password: 'wrong' },
  ])
})

test('on a router that can leave its account, that counts only once the account is gone', async () => {
  fakeClock()
  let username = 'ada'
  let obeys = false
  const { fetch } = createSimulator({ operations: { get_ac_info: { method: 'GET', handle: () => ({ username }) } } })
  const backend = withDriver(webapi({ url: '/cgi-bin', fetch }), leaveCloud, {
    async run() {
      if (obeys) username = ''
    },
  })
  const device = createDevice({ backend })
  await device.signIn({ username: 'admin', password: 'admin' })
  render(
    <DeviceProvider device={device}>
      <LeaveCloudButton />
    </DeviceProvider>,
  )
  await wait()
  async function leave() {
    await press('Leave the account')
    expect(screen.getByText(/can then no longer manage/)).toBeTruthy()
    await press('Leave the account')
    await wait(30_000)
  }
  await leave()
  expect(screen.getByRole('alert')).toBeTruthy()
  obeys = true
  await leave()
  expect(screen.queryByRole('button')).toBeNull()
})
