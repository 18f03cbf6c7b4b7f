import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import {
  connectUntidy,
  short,
  testEditedRow,
  testReadOnlyRule,
  testRefusedRow,
  testUntidyReading,
} from '../../../test/openwrt-cases'
import { parentalRules } from './model'

testUntidyReading(parentalRules, [
  { mac: '02:00:00:00:01:04', startTime: '15:00', endTime: '17:00', weekdays: [1, 2, 3] },
  { readOnly: true },
])

testEditedRow(parentalRules, { description: 'Homework' }, { endTime: '18:30' }, [
  'firewall.@rule(Homework).stop_time=18:30:00',
])

testRefusedRow(parentalRules, { mac: '02:00:00:00:01:04', description: 'say "no"' }, { description: { code: 'quote' } })

testReadOnlyRule(parentalRules, {
  from: "'Homework'\n\toption src 'lan'",
  to: "'Homework'\n\toption src 'guest'",
  name: 'name=Homework',
})

testReadOnlyRule(parentalRules, { from: "'Homework'", to: "'Homework'\n\toption family 'ipv4'", name: 'name=Homework' })

testReadOnlyRule(parentalRules, {
  from: "option weekdays 'mon tue wed'",
  to: "list weekdays 'Mon'",
  name: 'name=Homework',
})

test('a night is an evening and the next morning, and shows as one row', async () => {
  const { device, changes } = await connectOpenwrt()
  const night = { mac: '02:00:00:00:01:04', startTime: '21:00', endTime: '07:00', weekdays: [5, 6] }
  let rows = await settle(device.add(parentalRules, night))
  expect(rows).toEqual([{ ...night, id: 'console_parental', enabled: true, description: '' }])
  expect(short(changes()).filter((line) => /time|days/.test(line))).toEqual([
    'parental.start_time=21:00:00',
    'parental.stop_time=23:59:59',
    'parental.weekdays=Fri Sat',
    'parental_morning.start_time=00:00:00',
    'parental_morning.stop_time=07:00:00',
    'parental_morning.weekdays=Sat Sun',
  ])

  rows = await settle(device.edit(parentalRules, rows[0], { enabled: false }))
  expect(short(changes())).toEqual(['parental.enabled=0', 'parental_morning.enabled=0'])
  rows = await settle(device.edit(parentalRules, rows[0], { endTime: '00:00' }))
  expect(short(changes())).toEqual(['-parental_morning'])
  rows = await settle(device.edit(parentalRules, rows[0], { startTime: '01:00', endTime: '06:00' }))
  expect(short(changes())).toEqual(['parental.start_time=01:00:00', 'parental.stop_time=06:00:00'])
})

test('an anonymous period that becomes a night gets a name, and keeps its place', async () => {
  const { device, order } = await connectUntidy()
  const place = order().indexOf('firewall.@rule(Homework)')
  const [homework] = await settle(device.read(parentalRules))
  const [edited] = await settle(device.edit(parentalRules, homework, { endTime: '06:00' }))
  expect(edited).toEqual({ ...homework, id: 'console_parental', endTime: '06:00' })
  expect(order()[place]).toBe('firewall.console_parental')
})

test('a night whose halves someone has made to differ is read-only', async () => {
  const { device, editFile } = await connectOpenwrt()
  await settle(device.add(parentalRules, { mac: '02:00:00:00:01:04', weekdays: [1] }))
  editFile('firewall', "weekdays 'Tue'", "weekdays 'Tue Wed'")
  expect(await settle(device.read(parentalRules))).toMatchObject([{ readOnly: true }])
})
