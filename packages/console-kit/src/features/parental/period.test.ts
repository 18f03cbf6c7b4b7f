import { expect, test } from 'vitest'
import { secondsLeftOf } from './period'

const MONDAY = Date.UTC(2026, 0, 5) / 1000
const HOUR = 3600

test.each([
  ['09:00', '17:00', 12, 5],
  ['09:00', '17:00', 17, 0],
  ['21:00', '07:00', 6, 0],
  ['21:00', '07:00', 30, 1],
  // Another console may have stored a whole day like this.
  ['00:00', '24:00', 12, 12],
])("Monday's %s to %s, %i hours after its midnight, has %i hours left", (startTime, endTime, hours, left) =>
  expect(secondsLeftOf({ startTime, endTime, weekdays: [1] }, MONDAY + hours * HOUR)).toBe(left * HOUR),
)
