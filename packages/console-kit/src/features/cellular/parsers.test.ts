import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseIpv6, parseIpv6WithPrefix } from '../../model/parsers/ipv6'
import { InputError } from '../../model/problem'
import type { Parser } from '../../model/schema'
import { parseApn, parseDialNumber, parseImei, parsePin } from './parsers'

function outcome(parser: Parser<string>, input: unknown): string {
  try {
    return parser(input)
  } catch (error) {
    if (error instanceof InputError) return `!${error.problem.code}`
    throw error
  }
}

const PARSERS = { parseApn, parseDialNumber, parseImei, parsePin, parseIpv6, parseIpv6WithPrefix }

test.each<[keyof typeof PARSERS, string, string]>([
  ['parseApn', '', ''],
  ['parseApn', ' web。example\u200b ', 'web.example'],
  ['parseApn', 'my apn', '!characters'],
  ['parseApn', 'a'.repeat(100), 'a'.repeat(100)],
  ['parseApn', 'a'.repeat(101), '!tooManyBytes'],
  ['parseDialNumber', '＊９９＃', '*99#'],
  ['parseDialNumber', 'ATD99', '!characters'],
  ['parsePin', '', ''],
  ['parsePin', '012', '!digits'],
  ['parsePin', '0012', '0012'],
  ['parsePin', '01234567', '01234567'],
  ['parsePin', '012345678', '!digits'],
  ['parsePin', '12a4', '!digits'],
  ['parseImei', '', '!required'],
  ['parseImei', '00-101000-000000-8', '001010000000008'],
  ['parseImei', '４９０１５４２０３２３７５１８', '490154203237518'],
  ['parseImei', '490154203237519', '!checkDigit'],
  ['parseImei', '49015420323751', '!digits'],
  ['parseImei', '4901542032375180', '!digits'],
  ['parseIpv6', ' 2001：0DB8:0:0:0:0:0:1 ', '2001:db8::1'],
  ['parseIpv6', 'fe80::1', 'fe80::1'],
  ['parseIpv6', '2001:db8::1::2', '!ip'],
  ['parseIpv6', '2001:db8::1]/[', '!ip'],
  ['parseIpv6', '192.0.2.1', '!ip'],
  ['parseIpv6', '::', '!ip'],
  ['parseIpv6', '::1', '!ip'],
  ['parseIpv6', 'ff02::1', '!ip'],
  ['parseIpv6WithPrefix', '2001:db8::2', '!prefixLength'],
  ['parseIpv6WithPrefix', '2001:db8::2/0', '!prefixLength'],
  ['parseIpv6WithPrefix', '2001:db8::2/1', '2001:db8::2/1'],
  ['parseIpv6WithPrefix', '2001:db8::2/128', '2001:db8::2/128'],
  ['parseIpv6WithPrefix', '2001:db8::2/129', '!prefixLength'],
  ['parseIpv6WithPrefix', '2001:db8::2/64/64', '!prefixLength'],
  ['parseIpv6WithPrefix', '/64', '!ip'],
])('%s reads %j as %j', (name, input, expected) => {
  expect(outcome(PARSERS[name], input)).toBe(expected)
})

test.each(Object.entries(PARSERS))('%s throws only InputError, and accepts its own output', (_, parser) => {
  const inputs = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d:/.-]{0,20}$/), fc.ipV6())
  fc.assert(
    fc.property(inputs, (input) => {
      const result = outcome(parser, input)
      if (!result.startsWith('!')) expect(parser(result)).toBe(result)
    }),
    { seed: 3, numRuns: 500 },
  )
})
