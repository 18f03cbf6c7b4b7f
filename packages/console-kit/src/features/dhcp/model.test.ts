import { expect, test } from 'vitest'
import { codesOf, expectOnlyInputErrors } from '../../../test/validation'
import { parseLeaseTime, parseTerminalName } from './lease'
import { dhcpServer, isUnusualLease, reservationOf, staticLeases } from './model'

test.each([
  [1, 254, []],
  [0, 254, ['range']],
  [255, 254, ['range']],
  [1, 255, ['range']],
  [1, 0, ['range']],
  [100, 110, []],
  [100, 109, ['smallPool']],
  [100, 101, ['smallPool']],
  [100, 100, ['rangeOrder']],
  [100, 99, ['rangeOrder']],
])('pool from %i to %i: %j', (poolStart, poolEnd, codes) => {
  expect(codesOf(dhcpServer, { enabled: true, poolStart, poolEnd })).toEqual(codes)
})

test('checks nothing while it is off', () => {
  expect(codesOf(dhcpServer, { enabled: false, poolStart: '', leaseTime: 'h' })).toEqual([])
})

test.each([
  ['1m', '1m'],
  ['90m', '90m'],
  ['1440m', '24h'],
  ['1h', '1h'],
  ['1440h', '60d'],
  ['2d', '48h'],
  ['7D', '7d'],
  [' １２ h', '12h'],
])('lease time %j is %j', (typed, clean) => expect(parseLeaseTime(typed)).toBe(clean))

test.each([
  ['0m', 'range'],
  ['0h', 'range'],
  ['1441m', 'range'],
  ['1441h', 'range'],
  ['61d', 'range'],
  ['infinite', 'integer'],
  ['1.5h', 'integer'],
  ['h', 'required'],
])('lease time %j is refused: %s', (typed, code) => expect(() => parseLeaseTime(typed)).toThrow(code))

test('finds a lease time unusual outside 2 minutes to 48 hours', () => {
  expect(['1m', '2m', '48h', '49h', 'h', '3d', 'infinite'].filter(isUnusualLease)).toEqual([
    '1m',
    '49h',
    '3d',
    'infinite',
  ])
})

test.each([
  [{}, []],
  [{ name: 'a'.repeat(63) }, []],
  [{ name: 'a'.repeat(64) }, ['terminalName']],
  [{ name: 'my phone' }, ['terminalName']],
  [{ name: '-tv' }, ['terminalName']],
  [{ name: 'tv-' }, ['terminalName']],
  [{ name: '42' }, ['terminalName']],
  [{ name: '' }, ['required']],
  [{ mac: '02-aa-00-00-00-01' }, ['duplicate']],
  [{ address: '192.168.1.5' }, ['duplicate']],
  [{ address: '192.168.2.6' }, ['outOfRange']],
  [{ address: '192.168.1.255' }, ['hostAddress']],
  [{ address: '192.168.1.1' }, ['routerAddress']],
])('static lease with %j: %j', (change, codes) => {
  const draft = { name: 'tv', mac: '02:AA:00:00:00:02', address: '192.168.1.6', ...change }
  const others = [{ id: 'a', name: 'nas', mac: '02:AA:00:00:00:01', address: '192.168.1.5' }]
  const related = { address: '192.168.1.1', netmask: '255.255.255.0' }
  expect(codesOf(staticLeases, draft, { others, related })).toEqual(codes)
})

test('names a reservation after the MAC if its own name would be refused', () => {
  expect(reservationOf({ name: 'Kim’s phone', mac: '02:AA:00:0B:0C:0D' }).name).toBe('host-0B0C0D')
})

test.each([parseLeaseTime, parseTerminalName])('parser %# throws only InputError', (parser) =>
  expectOnlyInputErrors(parser),
)
