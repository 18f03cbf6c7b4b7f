import type { SimulatorOptions } from '@router/simulator'
import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { systemInfo } from '../../model/system'
import { timedRestart } from '../timed-restart/model'
import { TimedRestartSettings } from '../timed-restart/timed-restart-settings'
import { ntpConfig } from './model'
import { NtpSettings } from './ntp-settings'
import { TimeSettings } from './time-settings'

const answering = (name: string, reply: Record<string, unknown>): SimulatorOptions => ({
  operations: { [name]: { method: 'GET', handle: () => reply } },
})
const tick = (...labels: string[]) => {
  for (const label of labels) fireEvent.click(field(label))
}

test('saves the time settings, and the router takes on the zone', async () => {
  const { sent, device } = await renderConnected(<NtpSettings />)
  fill('Time zone', 'CST-8')
  fill('Preferred server', ' ntp。example.com ')
  fill('Alternate server', '')
  tick('Act as NTP server')
  await press('Save')
  expect(sent('set_ntp')).toEqual([
    {
      method: 'POST',
      query: {},
      body: {
        enable_ntp_client: '1',
        enable_ntp_server: '1',
        server_primary: 'ntp.example.com',
        server_secondary: '',
        timezone: 'CST-8',
      },
    },
  ])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect((await device.read(systemInfo)).timeZone).toBe('CST-8')
})

test('needs a preferred server only while the client is on', async () => {
  const { sent } = await renderConnected(<NtpSettings />)
  fill('Preferred server', '')
  fill('Alternate server', 'not a host')
  await press('Save')
  expect(['Preferred server', 'Alternate server'].map(messageOf)).toEqual([
    'This field cannot be empty.',
    'Enter an IP address or a host name.',
  ])
  expect(sent('set_ntp')).toEqual([])
  tick('NTP client')
  fill('Alternate server', '192.0.2.1')
  await press('Save')
  expect(sent('set_ntp')).toMatchObject([{ body: { enable_ntp_client: '0', server_primary: '' } }])
})

test.each(['WAT-1WAST', 'Asia/Taipei'])(
  'keeps the unlisted zone %s selectable, and sends it back',
  async (timezone) => {
    const { sent } = await renderConnected(<NtpSettings />, answering('get_ntp', { timezone, enable_ntp_server: '0' }))
    fill('Time zone', 'CST-8')
    fill('Time zone', timezone)
    tick('Act as NTP server')
    await press('Save')
    expect(sent('set_ntp')[0].body).toEqual({ timezone, enable_ntp_server: '1' })
  },
)

test('refuses a new zone that is not a POSIX one', async () => {
  const { device } = await connect()
  await expect(device.update(ntpConfig, { timeZone: 'Europe/Berlin' })).rejects.toMatchObject({ kind: 'invalid' })
})

test('saves a weekly restart, then a daily one, then none', async () => {
  const { sent } = await renderConnected(<TimedRestartSettings />)
  expect(screen.queryByLabelText('Time')).toBeNull()
  tick('Enable', 'Weekly', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat')
  fill('Time', '00:00')
  await press('Save')
  tick('Daily')
  fill('Time', '23:59')
  await press('Save')
  expect(screen.queryByLabelText('Mon')).toBeNull()
  tick('Enable')
  await press('Save')
  const daily = { enabled: '1', hour: '23', minute: '59', weekdays: '0,1,2,3,4,5,6' }
  expect(sent('setAutoreboot')).toEqual(
    [{ enabled: '1', hour: '0', minute: '0', weekdays: '0,1' }, daily, { ...daily, enabled: '0' }].map((body) => ({
      method: 'POST',
      query: {},
      body,
    })),
  )
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('a restart needs a time and a day', async () => {
  const reply = { enabled: '0', hour: '', minute: '', weekdays: '' }
  const { sent } = await renderConnected(<TimedRestartSettings />, answering('getAutoreboot', reply))
  tick('Enable')
  await press('Save')
  expect(['Time', 'Mon'].map(messageOf)).toEqual(['This field cannot be empty.', 'Choose at least one day.'])
  expect(sent('setAutoreboot')).toEqual([])
})

test.each(['24:00', '12:60'])('refuses the time %s', async (time) => {
  const { device } = await connect()
  await expect(device.update(timedRestart, { enabled: true, time })).rejects.toMatchObject({
    problems: { time: { code: 'time' } },
  })
})

test.each([
  ['*', [0, 1, 2, 3, 4, 5, 6]],
  ['7, 1', [0, 1]],
  [3, [3]],
  [
    ['5', '6'],
    [5, 6],
  ],
])('reads the days %j', async (wire, weekdays) => {
  const { device } = await connect(answering('getAutoreboot', { enabled: 1, hour: 0, minute: '5', weekdays: wire }))
  expect(await device.read(timedRestart)).toEqual({ enabled: true, time: '00:05', weekdays })
})

test('shows both forms, or NTP alone on a router without a schedule', async () => {
  const titles = () => screen.getAllByRole('heading').map(({ textContent }) => textContent)
  const { unmount } = await renderConnected(<TimeSettings />)
  expect(titles()).toEqual(['System time', 'Time to Restart'])
  unmount()
  await renderConnected(<TimeSettings />, answering('getAutoreboot', {}))
  expect(titles()).toEqual(['System time'])
})

test('a look at Daily keeps the chosen days, and seven days say that they are Daily', async () => {
  await renderConnected(<TimedRestartSettings />)
  const ticked = () => ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].filter((day) => field(day).checked)
  tick('Enable', 'Weekly')
  expect(messageOf('Mon')).toBe('= Daily')
  tick('Tue', 'Wed', 'Fri', 'Sat', 'Sun', 'Daily', 'Weekly')
  expect([ticked(), messageOf('Mon')]).toEqual([['Mon', 'Thu'], ''])

  tick('Daily')
  await press('Save')
  tick('Weekly')
  expect(ticked()).toEqual(['Mon', 'Thu'])
})
