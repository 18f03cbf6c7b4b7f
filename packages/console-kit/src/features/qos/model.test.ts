import { expect, test } from 'vitest'
import { codesOf, expectOnlyInputErrors } from '../../../test/validation'
import { parseIpOrRange } from './ip-range'
import { qosRules } from './model'

test.each([
  [0, ['range', 'range']],
  [1, []],
  [1_000_000, []],
  [1_000_001, ['range', 'range']],
])('a speed of %i: %j', (speed, codes) => {
  expect(codesOf(qosRules, { uploadKilobytesPerSecond: speed, downloadKilobytesPerSecond: speed })).toEqual(codes)
})

test.each([
  ['10.0.0.5', '10.0.0.5'],
  ['10.0.0.5 - 10.0.1.2', '10.0.0.5-10.0.1.2'],
  ['10.0.0.5-6', '10.0.0.5-10.0.0.6'],
  ['１０。０。０。５～９', '10.0.0.5-10.0.0.9'],
])('target %j is %j', (typed, clean) => expect(parseIpOrRange(typed)).toBe(clean))

test.each([
  ['', 'required'],
  ['10.0.0.5-5', 'rangeOrder'],
  ['10.0.0.5-256', 'ip'],
  ['10.0.0.5-', 'ip'],
  ['-10.0.0.5', 'ip'],
  ['10.0.0.5-6-7', 'ip'],
  ['10.0.0.6-10.0.0.9 ', 'duplicate'],
])('target %j is refused: %s', (target, code) => {
  expect(codesOf(qosRules, { target }, { others: [{ id: 'a', target: '10.0.0.6-10.0.0.9' }] })).toEqual([code])
})

test('the parser of targets throws only InputError', () => expectOnlyInputErrors(parseIpOrRange))
