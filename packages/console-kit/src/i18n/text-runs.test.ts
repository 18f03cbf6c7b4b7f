import { expect, test } from 'vitest'
import { directionOf } from './direction'
import { splitRuns } from './text-runs'

const runsOf = (text: string) => splitRuns(text).filter((_, index) => index % 2)

const VALUES = [
  '02:A4:00:00:00:10',
  '192.168.1.100 – 192.168.1.250',
  '2001:db8::/48',
  'fd00::',
  '::1',
  '/128',
  '1–65535',
  '≥ 10',
  '-67 dBm',
  '42%',
  '2.4.1-rc2 (r28427)',
  '2026-12-29 18:34:20',
  'https://example.com:8443/a?b=1',
  'https://',
  '.bin',
  '+34 900 123 456',
]

test.each(VALUES)('%s is one run, alone and in a sentence', (value) => {
  for (const text of [value, `العنوان ${value} خاص`, `أدخل ${value}.`, `أدخل (${value})، ثم`, `כתובת: ${value}`]) {
    expect(runsOf(text)).toEqual([value])
    expect(splitRuns(text).join('')).toBe(text)
  }
})

test.each([
  ['حذف «pass, word!»؟', ['pass, word!']],
  ['حذف «10.0.0.1:80 → 10.0.0.2»؟', ['10.0.0.1:80', '→', '10.0.0.2']],
  ['Example Mobile · 5G', ['Example Mobile', '5G']],
  ['السطر 3: 10.0.0.1 خطأ', ['3', '10.0.0.1']],
  ['ב-5 דקות', ['5']],
  ['Keep the power on.', ['Keep the power on.']],
  ['الشبكة', []],
])('%s', (text, runs) => expect(runsOf(text)).toEqual(runs))

test('the direction follows the script', () => {
  const tags = ['ar', 'ar-EG', 'he', 'fa', 'ur', 'ps', 'dv', 'yi', 'ckb', 'ku-Arab']
  expect(tags.filter((tag) => directionOf(tag) !== 'rtl')).toEqual([])
  expect(['en', 'zh', 'ku', 'ar-Latn', 'xyz'].filter((tag) => directionOf(tag) !== 'ltr')).toEqual([])
})
