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

test.each([
  ['windows-1256', 'يُعاد تشغيل الراوتر في هذا الوقت بحسب ساعته، ثم «يتصل» بالشبكة من جديد… هل تريد حذف كل الإعدادات؟'],
  ['windows-1255', 'הנתב יופעל מחדש, וכל המכשירים יתנתקו למשך כדקה. האם למחוק את כל ההגדרות, כולל שם הרשת והסיסמאות?'],
])('%s takes a byte a letter', (encoding, text) => expect(encodeTexts(text).encoding).toBe(encoding))
