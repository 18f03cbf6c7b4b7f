import { describe, expect, test } from 'vitest'
import { outcome } from '../../../test/outcome'
import { parseTime, parseWeekdays } from '../schedule'
import { parseSsid, parseWifiPassword } from '../wifi-security'
import { parseFile } from './file'
import { parseDomain } from './host'
import { parseIpv4 } from './ip'
import { listOf } from './list'
import { parseMac } from './mac'
import { byteLength, integer, oneOf, optional, parseRequiredText, parseSecret } from './text'

test.each([
  ['1', 1],
  [254, 254],
  ['\u200b４２ ', 42],
  ['0', { code: 'range', min: 1, max: 254 }],
  ['255', { code: 'range', min: 1, max: 254 }],
  ['1.5', { code: 'integer' }],
  ['1e2', { code: 'integer' }],
  [NaN, { code: 'integer' }],
  [null, { code: 'required' }],
])('integer %j', (input, expected) => expect(outcome(integer(1, 254), input)).toEqual(expected))

test('an integer without an upper bound names the lower one', () => {
  expect(integer(600)('600')).toBe(600)
  expect(outcome(integer(600), '599')).toEqual({ code: 'atLeast', min: 600 })
})

test('a choice comes back in its own type', () => {
  expect(oneOf([20, 40])('40')).toBe(40)
  expect(outcome(oneOf([20, 40]), '80')).toEqual({ code: 'choice' })
})

test('text is trimmed, and a secret never is', () => {
  expect(parseRequiredText(' a b ')).toBe('a b')
  expect(outcome(parseRequiredText, ' ')).toEqual({ code: 'required' })
  expect(parseSecret(' ａ\u200b ')).toBe(' ａ\u200b ')
})

test('an optional field may be blank, but is checked when it is not', () => {
  expect(['', ' \u200b', null].map(optional(parseIpv4))).toEqual(['', '', ''])
  expect(outcome(optional(parseIpv4), '1.2')).toEqual({ code: 'ip' })
  expect(['', '  '].map(optional(parseSecret))).toEqual(['', '  '])
})

describe('lists', () => {
  test.each([
    'a.example\r\n\r\nb.example\r\n',
    'a.example\rb.example',
    'a.example, b.example;A.EXAMPLE',
    'a.example，b.example、a.example；',
    'https://a.example, b.example',
    'https://a.example,https://b.example',
    'https://a.example/x;https://b.example/y',
    'https://a.example/,b.example',
    'https://a.example/map/@48.1,11.5,12z?tags=x,y\nb.example',
  ])('%j holds two domains', (input) => expect(listOf(parseDomain)(input)).toEqual(['a.example', 'b.example']))

  test('a column that a spreadsheet has quoted', () =>
    expect(listOf(parseDomain)('"a.example"\r\n"b.example",""\r\n')).toEqual(['a.example', 'b.example']))

  test('one MAC in two spellings is one entry', () =>
    expect(listOf(parseMac)(['02-00-00-00-00-0a', '0200.0000.000A'])).toEqual(['02:00:00:00:00:0A']))

  test('a fault names its line, blank lines included', () =>
    expect(outcome(listOf(parseIpv4), '\r\n192.0.2.1\r\n\r\n192.0.2.01')).toEqual({
      code: 'leadingZero',
      octet: '01',
      line: 4,
    }))

  test.each(['\n', ','])('5,000 entries is the limit, separated by %j', (separator) => {
    const text = (count: number) => Array.from({ length: count }, (_, n) => `h${n}.example`).join(separator) + separator
    expect(listOf(parseDomain)(text(5000))).toHaveLength(5000)
    expect(outcome(listOf(parseDomain), text(5001))).toEqual({ code: 'tooManyLines', max: 5000 })
  })
})

describe('WiFi', () => {
  test('bytes are counted in UTF-8', () => expect(['a', 'ü', '中', '😀'].map(byteLength)).toEqual([1, 2, 3, 4]))

  test.each([
    [' Café ', ' Café '],
    ['😀'.repeat(8), '😀'.repeat(8)],
    [`${'😀'.repeat(8)}a`, { code: 'tooManyBytes', max: 32 }],
    ['', { code: 'required' }],
  ])('name %j', (input, expected) => expect(outcome(parseSsid, input)).toEqual(expected))

  test.each([
    [' 234567 ', ' 234567 '],
    ['z'.repeat(63), 'z'.repeat(63)],
    ['aF'.repeat(32), 'aF'.repeat(32)],
    ['1234567', { code: 'shortWifiPassword' }],
    ['z'.repeat(64), { code: 'longWifiPassword' }],
    ['a'.repeat(65), { code: 'longWifiPassword' }],
    ['password密', { code: 'chinese' }],
    ['passwörter', { code: 'ascii' }],
  ])('key %j', (input, expected) => expect(outcome(parseWifiPassword, input)).toEqual(expected))
})

describe('schedules', () => {
  test.each([
    ['7:05', '07:05'],
    ['２３：５９', '23:59'],
    ['00:00', '00:00'],
    ['24:00', { code: 'time' }],
    ['7:60', { code: 'time' }],
  ])('time %j', (input, expected) => expect(outcome(parseTime, input)).toEqual(expected))

  test('days are sorted, and one is needed', () => {
    expect(parseWeekdays([6, 0, 6])).toEqual([0, 6])
    expect(outcome(parseWeekdays, [6, 'holidays'])).toEqual({ code: 'choice' })
    expect(outcome(parseWeekdays, [])).toEqual({ code: 'noDay' })
  })
})

describe('files', () => {
  const parse = (input: unknown) => parseFile(input, { types: ['.tar.gz', '.tgz'], maxMiB: 1 })
  const file = (name: string, size: number) => new File([new Uint8Array(size)], name)

  test('the extension may be in any case, and the size at the limit', () => {
    const backup = file('Backup.TAR.GZ', 1_048_576)
    expect(parse(backup)).toBe(backup)
  })

  test.each([
    [null, { code: 'noFile' }],
    [file('a.tgz.exe', 1), { code: 'fileType', types: '.tar.gz, .tgz' }],
    [file('a.tgz', 0), { code: 'emptyFile' }],
    [file('a.tgz', 1_048_577), { code: 'fileSize', max: 1 }],
  ])('refusal %#', (input, expected) => expect(outcome(parse, input)).toEqual(expected))
})
