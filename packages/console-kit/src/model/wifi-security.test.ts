import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runDiagnostic } from '../features/diagnostics/model'
import { InputError } from './problem'
import { validate } from './schema'
import { parseSsid, parseWifiPassword, wifiQrPayload } from './wifi-security'

function codeOf(parser: (input: unknown) => unknown, input: unknown): string | undefined {
  try {
    parser(input)
    return undefined
  } catch (error) {
    if (error instanceof InputError) return error.problem.code
    throw error
  }
}

test.each([
  ['', 'required'],
  ['a', undefined],
  ['a'.repeat(32), undefined],
  ['a'.repeat(33), 'tooManyBytes'],
  ['😀'.repeat(8), undefined],
  [`${'😀'.repeat(8)}a`, 'tooManyBytes'],
  ['网'.repeat(10), undefined],
  ['网'.repeat(11), 'tooManyBytes'],
])('the SSID "%s" gives %s', (ssid, code) => expect(codeOf(parseSsid, ssid)).toBe(code))

test.each([
  ['', 'shortWifiPassword'],
  ['a'.repeat(7), 'shortWifiPassword'],
  ['a'.repeat(8), undefined],
  ['z'.repeat(63), undefined],
  ['z'.repeat(64), 'longWifiPassword'],
  ['aF09'.repeat(16), undefined],
  ['a'.repeat(65), 'longWifiPassword'],
  ['password密码', 'chinese'],
  ['pässword1', 'ascii'],
  ['pass\tword1', 'ascii'],
])('the password "%s" gives %s', (password, code) => expect(codeOf(parseWifiPassword, password)).toBe(code))

test('names and passwords are kept as typed', () => {
  expect(parseSsid(' Ｈome ')).toBe(' Ｈome ')
  expect(parseWifiPassword(' pass word ')).toBe(' pass word ')
})

test('any text is either taken or refused with a problem', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\da-f:./]{0,20}$/), fc.webUrl())
  fc.assert(
    fc.property(text, (input) => {
      expect(() => [codeOf(parseSsid, input), codeOf(parseWifiPassword, input)]).not.toThrow()
      const { value, problems } = validate(runDiagnostic, { host: input })
      expect(problems.host ? 'refused' : value.host).toMatch(/^(?!-)[a-z\d.:-]+$/)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each([
  [
    { ssid: 'a;b,c:d"e\\f', encryption: 'wpa2', password: 'x;T:nopass' },
    'WIFI:S:a\\;b\\,c\\:d\\"e\\\\f;T:WPA;P:x\\;T\\:nopass;;',
  ],
  [{ ssid: 'Café', encryption: 'none', password: 'left-over' }, 'WIFI:S:Café;T:nopass;;'],
  [{ ssid: 'A', encryption: 'wpa3', password: '12345678', hidden: true }, 'WIFI:S:A;T:SAE;P:12345678;H:true;;'],
  [{ ssid: 'A', encryption: 'psk2+tkip', password: '12345678' }, 'WIFI:S:A;T:WPA;P:12345678;;'],
  [{ ssid: 'A', encryption: 'wpa2', password: '' }, undefined],
  [{ ssid: 'A', encryption: 'wep-shared', password: '12345678' }, undefined],
  [{ ssid: '', encryption: 'none' }, undefined],
])('the QR payload of %j', (network, payload) => expect(wifiQrPayload(network)).toBe(payload))
