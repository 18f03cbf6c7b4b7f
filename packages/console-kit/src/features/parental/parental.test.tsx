import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { ParentalSettings } from './parental-settings'

const cells = () =>
  screen
    .getAllByRole('cell')
    .slice(1, -1)
    .map((cell) => cell.textContent)

test('the master switch saves at once', async () => {
  const { sent } = await renderConnected(<ParentalSettings />)
  fireEvent.click(field('Apply these rules'))
  await wait()
  expect(sent('set_parents_ctrl_status')).toEqual([{ method: 'POST', query: {}, body: { parents_ctrl_enabled: '0' } }])
})

test('adds an overnight rule, then disables, edits and deletes it', async () => {
  const { sent } = await renderConnected(<ParentalSettings />)
  await press('Add rule')
  expect(field('MAC address').list?.querySelector('[value^=tablet]')?.value).toBe('tablet (02:A4:00:00:00:14)')
  fill('MAC address', 'Tablet')
  fill('Start', '20:30')
  expect(messageOf('End')).toBe('07:00 (next day)')
  for (const day of ['Fri', 'Sat']) fireEvent.click(field(day))
  fill('Description', 'School nights')
  await press('Save')
  expect(cells()).toEqual([
    'tablet (02:A4:00:00:00:14)',
    '20:30',
    '07:00 (next day)',
    'Mon, Tue, Wed, Thu, Sun',
    'School nights',
  ])

  fireEvent.click(field('State: School nights'))
  await wait()
  await press(/^Edit/)
  fill('End', '23:59')
  await press('Save')
  expect(cells()[2]).toBe('23:59')
  await press(/^Delete:/)
  await press('Delete')

  const rule = {
    name: expect.stringMatching(/^rule\d+$/),
    enabled: '1',
    src_mac: '02:A4:00:00:00:14',
    start_time: '20:30',
    stop_time: '07:00',
    weekdays: '0,1,2,3,4',
    description: 'School nights',
  }
  expect(sent('set_parents_ctrl_rule')).toEqual(
    [
      rule,
      { ...rule, enabled: '0' },
      { ...rule, enabled: '0', stop_time: '23:59' },
      { name: expect.stringMatching(/^rule\d+$/), name_delete: '1' },
    ].map((body) => ({ method: 'POST', query: {}, body })),
  )
})

test('needs a terminal, a period and a day', async () => {
  const { sent } = await renderConnected(<ParentalSettings />)
  await press('Add rule')
  fill('MAC address', 'nobody')
  fill('End', '21:00')
  for (const day of screen.getAllByRole('checkbox')) fireEvent.click(day)
  await press('Save')
  expect(['MAC address', 'End', 'Mon'].map(messageOf)).toEqual([
    'MAC format error',
    'Start and end must differ.',
    'Choose at least one day.',
  ])
  expect(sent('set_parents_ctrl_rule')).toEqual([])
})

test('reads times with seconds and days by name', async () => {
  const rule = {
    name: 'a',
    src_mac: '02:00:00:00:00:aa',
    start_time: '8:00:00',
    stop_time: '13:00:00',
    weekdays: 'Sun Mon',
  }
  await renderConnected(<ParentalSettings />, {
    operations: { get_parents_ctrl_rule: { method: 'GET', handle: () => ({ data: [{ ...rule, enabled: '1' }] }) } },
  })
  expect(cells().slice(0, 4)).toEqual(['02:00:00:00:00:AA', '08:00', '13:00', 'Mon, Sun'])
})
