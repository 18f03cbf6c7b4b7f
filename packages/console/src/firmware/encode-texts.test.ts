import { expect, test } from 'vitest'
import { STOCK_LANGUAGES, stockCatalogue } from './catalogue'
import { encodeTexts } from './encode-texts'

const fileOf = (language: string) => [...stockCatalogue(language).values()].join('\n')

test.each(STOCK_LANGUAGES)('%s reads back as it was written', async (language) => {
  // Node 20's own decoder takes windows-1252 for Latin-1, unlike a browser's.
  const { TextDecoder } = await import('@exodus/bytes/encoding.js')
  const { encoding, bytes } = encodeTexts(fileOf(language))
  expect(new TextDecoder(encoding).decode(bytes)).toBe(fileOf(language))
})

test('Chinese is GBK, unless that lacks one of its characters', () => {
  expect(encodeTexts(fileOf('zh')).encoding).toBe('gbk')
  const text = `${fileOf('zh')}📶`
  expect(encodeTexts(text)).toEqual({ bytes: Buffer.from(text) })
})

test('a file that gains nothing stays UTF-8', () => expect(encodeTexts('Größe').encoding).toBeUndefined())
