import { describe, expect, test } from 'vitest'
import { formatBytes, formatCountry, formatDuration, formatPercent, formatRate, formatTime } from './format'
import { weekdayNames } from './schedule'
import { signalLevel } from './signal'
import { zoneOffsetSeconds } from './time-zone'
import { trafficSample } from './traffic'

test('signal bars change exactly at their bounds', () => {
  expect([-1, -55, -56, -76, -77, -87, -88, -99, -100].map(signalLevel)).toEqual([4, 4, 3, 3, 2, 2, 1, 1, 0])
  expect([100, 80, 79, 60, 59, 40, 39, 20, 19, 0, NaN].map(signalLevel)).toEqual([4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0])
})

describe('formatters', () => {
  test.each([
    [0, '0 kB'],
    [512, '0.5 kB'],
    [1024, '1 kB'],
    [153_900, '150 kB'],
    [1_572_864, '1.5 MB'],
    [5 * 2 ** 30, '5 GB'],
    [2 ** 50, '1,024 TB'],
    [-2_147_483_648, '–'],
    [NaN, '–'],
    [Infinity, '–'],
  ])('%d bytes', (bytes, text) => expect(formatBytes(bytes)).toBe(text))

  test('units and numbers follow the language', () => {
    expect(formatRate(1_572_864)).toBe('1.5 MB/s')
    expect(formatBytes(1_572_864, 'fr')).toMatch(/^1,5\sMo$/)
    expect(formatPercent(41.6)).toBe('42%')
    expect(['DE', '00'].map((code) => formatCountry(code, 'fr'))).toEqual(['Allemagne', '00'])
    expect(weekdayNames('en').join(' ')).toBe('1,Mon 2,Tue 3,Wed 4,Thu 5,Fri 6,Sat 0,Sun')
  })

  test.each([
    [-1, '00:00:00'],
    [86_399.9, '23:59:59'],
    [86_400, '1 day 00:00:00'],
    [273_906, '3 days 04:05:06'],
  ])('%d seconds', (seconds, text) => expect(formatDuration(seconds)).toBe(text))

  test('a moment follows its pattern, and an impossible one shows dashes', () => {
    expect(formatTime(1_772_352_902)).toBe('2026-03-01 08:15:02')
    expect(formatTime(1_772_352_902, 'dd.MM.yyyy')).toBe('01.03.2026')
    expect(formatTime(1e20, 'HH:mm')).toBe('–:–')
  })
})

describe('POSIX time zones', () => {
  test.each([
    ['UTC', 0],
    ['GMT0', 0],
    ['CST-8', 28_800],
    ['IST-5:30', 19_800],
    ['<-0330>3:30', -12_600],
    ['Europe/Berlin', undefined],
    ['Berlin', undefined],
    ['', undefined],
  ])('%j', (zone, offset) => expect(zoneOffsetSeconds(zone, 0)).toBe(offset))

  test.each([
    ['CET-1CEST,M3.5.0,M10.5.0/3', '2026-03-29T01:00Z', 1, 2],
    ['CET-1CEST,M3.5.0,M10.5.0/3', '2026-10-25T01:00Z', 2, 1],
    ['EST5EDT', '2026-03-08T07:00Z', -5, -4],
    ['AEST-10AEDT,M10.1.0,M4.1.0/3', '2026-04-04T16:00Z', 11, 10],
    ['AEST-10AEDT,M10.1.0,M4.1.0/3', '2026-10-03T16:00Z', 10, 11],
    ['<+1030>-10:30<+11>-11,M10.1.0,M4.1.0', '2026-10-03T15:30Z', 10.5, 11],
    ['IST-1GMT0,M10.5.0,M3.5.0/1', '2026-10-25T01:00Z', 1, 0],
    ['<-02>2<-01>,M3.5.0/-1,M10.5.0/0', '2026-03-29T01:00Z', -2, -1],
    ['AAA0BBB,J60/0,J300', '2028-03-01T00:00Z', 0, 1],
    ['AAA0BBB,59/0,300', '2028-02-29T00:00Z', 0, 1],
  ])('%s changes at %s', (zone, moment, hoursBefore, hoursAfter) => {
    const seconds = Date.parse(moment) / 1000
    expect(zoneOffsetSeconds(zone, seconds - 1)).toBe(hoursBefore * 3600)
    expect(zoneOffsetSeconds(zone, seconds)).toBe(hoursAfter * 3600)
  })
})

describe('traffic', () => {
  const before = { time: 1000, receivedBytes: 2 ** 32 - 100, sentBytes: 50 }
  const rates = { receivedBytesPerSecond: 7, sentBytesPerSecond: 0 }

  test("takes the router's own rates", () =>
    expect(trafficSample({ time: 1, ...rates })).toEqual({ time: 1, downBytesPerSecond: 7, upBytesPerSecond: 0 }))

  test('works rates out from counters past 32 bits', () =>
    expect(trafficSample({ time: 3000, receivedBytes: 2 ** 32 + 100, sentBytes: 60 }, before)).toEqual({
      time: 3000,
      downBytesPerSecond: 100,
      upBytesPerSecond: 5,
    }))

  test.each([
    ['a counter dropped', { time: 3000, receivedBytes: 100, sentBytes: 60 }],
    ['a counter dropped and the router gives a rate', { time: 3000, receivedBytes: 100, sentBytes: 60, ...rates }],
    ['no time has passed', { ...before, sentBytes: 60 }],
    ['a counter is missing', { time: 3000, sentBytes: 60 }],
    ['a rate is negative', { time: 3000, ...rates, sentBytesPerSecond: -1 }],
  ])('gives no sample when %s', (_, now) => expect(trafficSample(now, before)).toBeUndefined())
})
