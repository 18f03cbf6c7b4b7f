import { expect, test } from 'vitest'
import { validate } from '../../model/schema'
import { readBlockList } from './block-list'
import { domainFilter } from './model'

function read(domains: string) {
  const { value, problems } = validate(domainFilter, { domains })
  return problems.domains ?? { domains: value.domains, skipped: readBlockList(domains).skippedLines }
}

test.each([
  '0.0.0.0 ads.example.com',
  '127.0.0.1\tads.example.com  # tracker',
  ':: ads.example.com',
  '||ads.example.com^',
  '||*.ads.example.com^',
  '*.ads.example.com',
  '# 0.0.0.0 old.example.com\r\n! Title: Ads\r\n### Section\r\nads.example.com',
  '"0.0.0.0 ads.example.com"',
  '||ads.example.com^\nhttps://ads.example.com/page#top',
])('%j blocks one domain', (text) => expect(read(text)).toEqual({ domains: ['ads.example.com'], skipped: [] }))

test('a hosts line may hold several names, with underscores', () =>
  expect(read('0.0.0.0 a_1.example _b.example')).toEqual({ domains: ['a_1.example', '_b.example'], skipped: [] }))

test.each([
  'example.com##.banner',
  'example.com,example.org#@#a[href="https://example.net/"]',
  'example.com#?#div:has(a)',
  '@@||example.com^',
  '||example.com^$third-party',
  '||example.com/ad.js',
  '||ad*.example.com^',
  '192.168.1.10 nas.example.com',
  '127.0.0.1 localhost',
  '127.0.0.1  localhost.localdomain',
  '255.255.255.255 broadcasthost',
  '0.0.0.0 0.0.0.0',
])('skips %j', (line) => expect(read(`ads.example\n\n${line}`)).toEqual({ domains: ['ads.example'], skipped: [3] }))

test.each([
  '[Adblock Plus 2.0]',
  'example.com/ad.js',
  '-banner-',
  'https://example.com/$script',
  'fe80::1%lo0 localhost',
])('skips %j in a published list', (line) =>
  expect(read(`${line}\n||ads.example^`)).toEqual({ domains: ['ads.example'], skipped: [1] }),
)

test('a typing error in a plain list is refused with its line', () =>
  expect(read('# Mine\nads.example\nads example')).toEqual({ code: 'domain', line: 3 }))
