import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { WatchdogSettings } from './watchdog-settings'

test.each([
  ['restart-network', 'netrestart'],
  ['reboot', 'sysrestart'],
  ['none', 'none'],
])('saves every field with the action %s', async (choice, action) => {
  const { sent } = await renderConnected(<WatchdogSettings />)
  fireEvent.click(field('4G first'))
  fill('Detect address 1', ' Probe.example ')
  fill('Detect address 2', '')
  fill('Interval', '30')
  fill('Action', choice)
  await press('Save')
  if (choice === 'reboot') await press('Apply anyway')
  const body = { mobile_priority: '0', detect_host1: 'probe.example', detect_host2: '', detect_itv: '30', action }
  expect(sent('set_netwatchdog')).toEqual([{ method: 'POST', query: {}, body }])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test.each([
  ['Interval', '29', 'Enter at least 30.'],
  ['Interval', '', 'This field cannot be empty.'],
  ['Detect address 1', '', 'This field cannot be empty.'],
  ['Detect address 2', '192.0.2.256', 'Please enter the correct IP address'],
])('refuses %s of %j', async (label, input, message) => {
  const { sent } = await renderConnected(<WatchdogSettings />)
  fill('Action', 'reboot')
  fill(label, input)
  await press('Save')
  expect(messageOf(label)).toBe(message)
  expect(sent('set_netwatchdog')).toEqual([])
})

test.each([{ profile: 'no-modem' as const }, { host: { features: { cellular: false } } }])(
  'says nothing of 4G with %j',
  async (options) => {
    await renderConnected(<WatchdogSettings />, options)
    expect(field('Interval').value).toBe('60')
    expect(screen.queryByLabelText('4G first')).toBeNull()
  },
)
