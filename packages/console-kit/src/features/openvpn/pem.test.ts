import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CA, CERT, fakePem, KEY } from '../../../test/fake-pem'
import { InputError } from '../../model/problem'
import { pem } from './pem'

const certificate = pem('CERTIFICATE')

function problemOf(text: string) {
  try {
    certificate(text)
  } catch (error) {
    if (error instanceof InputError) return error.problem
    throw error
  }
}

test.each([
  ['CRLF', CA.replaceAll('\n', '\r\n')],
  ['CR', CA.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${CA}\n`],
  ['text around it', `Subject: CN=fake\n${CA}\nsent from my phone`],
  ['indentation and blank lines', CA.replaceAll('\n', ' \n\n\t')],
  ['spaces for line ends', CA.replaceAll('\n', ' ')],
  ['no-break spaces', CA.replaceAll(' ', '\u00a0')],
])('a block with %s gives its clean form', (_, text) => expect(certificate(text)).toBe(CA))

test('keeps several blocks in order', () => {
  expect(certificate(`${CA}\n\nissuer: fake\n${CERT}`)).toBe(`${CA}\n${CERT}`)
})

test.each([
  [`${CERT}\n-----BEGIN CERTIFICATE-----\nFAKE`, '-----BEGIN CERTIFICATE-----', 4],
  [`-----BEGIN CERTIFICATE-----\nFAKE\n${CERT}`, '-----BEGIN CERTIFICATE-----', 1],
  [`FAKE\r\n-----END CERTIFICATE-----\n${CERT}`, '-----END CERTIFICATE-----', 2],
  ['-----BEGIN CERTIFICATE-----\nFAKE\n-----END PRIVATE KEY-----', '-----BEGIN CERTIFICATE-----', 1],
])('names the unmatched marker of %j', (text, marker, line) => {
  expect(problemOf(text)).toEqual({ code: 'pemUnmatched', marker, line })
})

test.each(['FAKE', KEY, fakePem('CERTIFICATE', '')])('finds no certificate in %j', (text) => {
  expect(problemOf(text)).toEqual({ code: 'pemMissing', marker: '-----BEGIN CERTIFICATE-----' })
})

test('takes 256 KiB and no more', () => {
  const full = `${CA}\n`.padEnd(256 * 1024, 'x')
  expect(certificate(full)).toBe(CA)
  expect(problemOf(`${full}x`)).toEqual({ code: 'pemSize', max: 256 })
})

test('throws only InputError, and a clean form stays as it is', () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom(CA, KEY, '\r\n', ':', ...CERT.split('\n')))
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('')
      if (!problemOf(text)) expect(certificate(certificate(text))).toBe(certificate(text))
    }),
    { seed: 4, numRuns: 500 },
  )
})
