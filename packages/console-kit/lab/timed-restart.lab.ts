import { expect } from 'vitest'
import { type TimedRestart, timedRestart } from '../src/features/timed-restart/model'
import { openConsole } from './harness/console'
import { test } from './harness/test'
import { commandsAt } from './programs/cron'

const RESTART = ['sleep 70', 'touch /etc/banner', 'reboot']
const [SUNDAY, MONDAY, WEDNESDAY, SATURDAY] = ['2027-03-14', '2027-03-15', '2027-03-17', '2027-03-20']
const DAILY = { enabled: true, time: '03:05', weekdays: [0, 1, 2, 3, 4, 5, 6] }
const CHOSEN = { enabled: true, time: '23:59', weekdays: [0, 3] }

const CASES: [name: string, saves: Partial<TimedRestart>[], minute: string, commands: string[]][] = [
  ['a daily restart fires', [DAILY], `${MONDAY} 03:05`, RESTART],
  ['a daily restart fires at midnight', [{ ...DAILY, time: '00:00' }], `${SATURDAY} 00:00`, RESTART],
  ['a restart does not fire at another hour', [DAILY], `${MONDAY} 15:05`, []],
  ['a restart on Sundays and Wednesdays fires on a Sunday', [CHOSEN], `${SUNDAY} 23:59`, RESTART],
  ['a restart on Sundays and Wednesdays fires on a Wednesday', [CHOSEN], `${WEDNESDAY} 23:59`, RESTART],
  ['a restart on Sundays and Wednesdays does not fire on a Monday', [CHOSEN], `${MONDAY} 23:59`, []],
  ['a restart that was switched off does not fire', [DAILY, { enabled: false }], `${MONDAY} 03:05`, []],
]

for (const [name, saves, minute, commands] of CASES)
  test(name, async ({ newHost }) => {
    const { device, files } = await openConsole()
    for (const changes of saves) await device.update(timedRestart, changes)
    expect(await commandsAt(await newHost(), `${files['/etc/crontabs/root']}`, minute)).toEqual(commands)
  })
