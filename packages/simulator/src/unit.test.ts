import { expect, test } from 'vitest'
import { unitOf } from './unit'

test('the first unit is the usual router, and no two units share a MAC, an IMEI or their traffic', () => {
  expect(unitOf().imei('490154203237518')).toBe('490154203237518')
  expect(unitOf()).toMatchObject({ serial: '0001', macBytes: '00:00', trafficShare: 1, trafficPhase: 0 })
  const units = Array.from({ length: 2000 }, (_, index) => unitOf(index + 1))
  const marks = units.flatMap(({ macBytes, imei, trafficShare }) => [macBytes, imei('001010123456780'), trafficShare])
  expect(new Set(marks).size).toBe(3 * units.length)
})
