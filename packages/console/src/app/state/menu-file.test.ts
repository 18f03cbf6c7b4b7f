import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isOn, parseMenuFile } from './menu-file'

const TEXT = '{"config": {"corporation": "Café"}, "net": {"net_wan": 1}}'

test.each([
  ['comments and CRLF', `// a "menu\r\n/* of\r\nours */${TEXT}\r\n// end`],
  ['trailing commas', TEXT.replaceAll('}', ', /* last */ }')],
  ['keys in another case', TEXT.replace('"net"', '"NET"').replace('net_wan', ' Net_WAN ')],
])('reads %s', (_, text) => {
  expect(parseMenuFile(text)).toEqual(JSON.parse(TEXT))
})

test('leaves every string as it is', () => {
  const text = fc.string({ unit: fc.constantFrom(...'/*",}]\\ a\n') })
  fc.assert(
    fc.property(text, (name) => {
      expect(parseMenuFile(JSON.stringify({ config: { name } })).config?.name).toBe(name)
    }),
    { seed: 1 },
  )
})

test.each(['', '<html></html>', '{"net": {', '[]', 'null', '1', '{}', '{"code": "-1"}'])('refuses %j', (text) => {
  expect(() => parseMenuFile(text)).toThrow(SyntaxError)
})

test('a syntax error keeps its position after a comment', () => {
  expect(() => parseMenuFile('/* note */{"net": {"a": 1 "b": 1}}')).toThrow(/position 26/)
})

test('any text gives a menu or a syntax error', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      try {
        expect(parseMenuFile(text)).toBeTypeOf('object')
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
