import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isOn, parseMenuFile } from './menu-file'

const TEXT = '{"config": {"corporation": "Café"}, "net": {"net_wan": 1}}'
const parse = (text: string) => parseMenuFile(Buffer.from(text))

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['comments and CRLF', Buffer.from(`// a "menu\r\n/* of\r\nours */${TEXT}\r\n// end`)],
  ['trailing commas', Buffer.from(TEXT.replaceAll('}', ', /* last */ }'))],
  ['keys in another case', Buffer.from(TEXT.replace('"net"', '"NET"').replace('net_wan', ' Net_WAN '))],
])('reads %s', (_, bytes) => {
  expect(parseMenuFile(bytes)).toEqual(JSON.parse(TEXT))
})

test('leaves every string as it is', () => {
  const text = fc.string({ unit: fc.constantFrom(...'/*",}]\\ a\n') })
  fc.assert(
    fc.property(text, (name) => {
      expect(parse(JSON.stringify({ config: { name } })).config?.name).toBe(name)
    }),
    { seed: 1 },
  )
})

test.each(['', '<html></html>', '{"net": {', '[]', 'null', '1', '{}', '{"code": "-1"}'])('refuses %j', (text) => {
  expect(() => parse(text)).toThrow(SyntaxError)
})

test('a syntax error keeps its position after a comment', () => {
  expect(() => parse('/* note */{"net": {"a": 1 "b": 1}}')).toThrow(/position 26/)
})

test('any bytes give a menu or a syntax error', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        expect(parseMenuFile(bytes)).toBeTypeOf('object')
      } catch (error) {
        expect(error).toBeInstanceOf(SyntaxError)
      }
    }),
    { seed: 1 },
  )
})

test('a flag is on for one and true only', () => {
  expect([1, '1', true, ' 1 ', 'TRUE'].every(isOn)).toBe(true)
  expect([0, '0', false, '', 2, 11, null, undefined, {}].filter(isOn)).toEqual([])
})
