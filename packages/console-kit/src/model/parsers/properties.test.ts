import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { allSettings, collections, MODELS } from '../../../test/models'
import { outcome } from '../../../test/outcome'
import { parseApn, parseImei } from '../../features/cellular/parsers'
import { parseLeaseTime, parseTerminalName } from '../../features/dhcp/lease'
import { readBlockList } from '../../features/domain-filter/block-list'
import { parseProfile } from '../../features/openvpn/ovpn'
import { pem } from '../../features/openvpn/pem'
import { parseIpOrRange } from '../../features/qos/ip-range'
import { parseTime, parseWeekdays } from '../schedule'
import { validate } from '../schema'
import { zoneOffsetSeconds } from '../time-zone'
import { parseSsid, parseWifiPassword } from '../wifi-security'
import { parseFile } from './file'
import { parseDomain, parseHost, parseUrl } from './host'
import { ipToNumber, numberToIp, parseHostAddress, parseIpOrCidr, parseIpv4, parseNetmask } from './ip'
import { parseIpv6WithPrefix } from './ipv6'
import { listOf } from './list'
import { parseMac } from './mac'
import { parseMacList } from './mac-list'
import { parsePassword } from './password'
import { parsePort, parsePortRange } from './port'
import { integer, optional, parseSecret } from './text'

const seeded = { seed: 1, numRuns: 300 }
const parsers: Record<string, (input: unknown) => unknown> = {
  parseDomain,
  parseHost,
  parseHostAddress,
  parseIpOrCidr,
  parseIpv4,
  parseMac,
  parseNetmask,
  parsePassword,
  parsePort,
  parsePortRange,
  parseSsid,
  parseTime,
  parseUrl,
  parseWeekdays,
  parseWifiPassword,
  integer: integer(0, 999),
  parseApn,
  parseImei,
  parseIpOrRange,
  parseIpv6WithPrefix,
  parseLeaseTime,
  parseTerminalName,
  pem: pem('CERTIFICATE'),
  profile: (input) => parseProfile(`${input}`),
  list: listOf(parseDomain),
  parseMacList,
  blockList: (input) => listOf(parseDomain)(readBlockList(input).lines),
  file: (input) => parseFile(input, { types: ['.bin'], maxMiB: 1 }),
}

const pieces = fc.constantFrom(
  ...'0 1 25 255 . : / - , ; @ % [ ] 。 ü xn-- http:// example ab \n \ud800'.split(' '),
  ' ',
)
const anyInput = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: pieces }),
  fc.ipV4(),
  fc.webUrl(),
  fc.double(),
  fc.constantFrom(null, undefined, true),
)

const longTexts = [
  'a',
  '1',
  '1.',
  'a.',
  ' ',
  ',',
  ':',
  '/',
  '-',
  'a://',
  'http://a/,b',
  '<',
  '\n',
  '"',
  '<a>\n',
  '-----BEGIN ',
  '-----BEGIN A-----',
].map((unit) => `${unit.repeat(200_000 / unit.length)}!`)

describe.each(Object.entries(parsers))('%s', (_, parser) => {
  test('throws nothing but InputError, and takes its own result unchanged', () =>
    fc.assert(
      fc.property(anyInput, (input) => {
        const result = outcome(parser, input)
        if (typeof result !== 'object' || Array.isArray(result)) expect(parser(result)).toEqual(result)
      }),
      seeded,
    ))

  // A pattern that backtracks would run into the test's timeout.
  test('does not hang on long repetitive text', () => {
    for (const text of longTexts) expect(outcome(parser, text)).toBeDefined()
  })
})

test.each([...allSettings, ...collections])('no text in any field of %s makes its rules throw', (id, resource) => {
  const model = { ...MODELS[id] }
  const names = Object.keys(model)
  const text = anyInput.map((input) => `${input}`)
  fc.assert(
    fc.property(fc.record(model), fc.constantFrom(...names), text, (draft, name, typed) => {
      const { value, problems } = validate(
        resource,
        { ...draft, [name]: typed },
        { related: { address: '192.168.1.1', netmask: '255.255.255.0' } },
      )
      if (!problems[name]) expect(value[name]).not.toBeNaN()
    }),
    { ...seeded, numRuns: 10 * names.length },
  )
})

test('any text is a time zone with a finite offset, or none', () => {
  const parts = fc.constantFrom(...'CET <+03> -1 5:30 CEST ,M3.5.0 ,M99.9.9 ,J60 ,300 /2 /-167'.split(' '))
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: parts })), fc.nat(), (zone, time) =>
      Number.isFinite(zoneOffsetSeconds(zone, time) ?? 0),
    ),
    seeded,
  )
  expect(longTexts.filter((text) => zoneOffsetSeconds(text, 0) !== undefined)).toEqual([])
})

test('an address is the same typed full-width, padded, or as a number', () =>
  fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const wide = address.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0))
      expect(parseIpv4(`\u3000${wide}\u200e\n`)).toBe(address)
      expect(numberToIp(ipToNumber(address))).toBe(address)
    }),
    seeded,
  ))

test('every printable character survives in a secret', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme-ascii', minLength: 8, maxLength: 63 }), (secret) => {
      for (const parser of [parseSecret, optional(parseSecret), parsePassword, parseWifiPassword]) {
        expect(parser(secret)).toBe(secret)
      }
    }),
    seeded,
  ))
