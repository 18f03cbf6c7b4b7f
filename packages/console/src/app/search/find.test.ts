import { expect, test } from 'vitest'
import { find } from './find'

const ENTRIES = [
  { title: 'Transport', keywords: '' },
  { title: 'ACL', keywords: 'block port' },
  { title: 'Port forwarding', keywords: 'NAT' },
  { title: 'Réseau invité', keywords: 'WiFi mot de passe' },
  { title: '访客网络', keywords: '无线密码' },
]

const titles = (query: string) => find(ENTRIES, query).map(({ title }) => title)

test('puts titles before keywords, and the start of a word before its middle', () => {
  expect(titles('port')).toEqual(['Port forwarding', 'ACL', 'Transport'])
})

test.each(['RESEAU', ' invité  passe ', 'Wi-Fi', 'ｗｉｆｉ', 'wifi\u200b'])('finds by %j', (query) => {
  expect(titles(query)).toEqual(['Réseau invité'])
})

test('finds a Chinese word inside another', () => {
  expect(titles('密码')).toEqual(['访客网络'])
})

test('needs every word, takes no pattern, and lists everything for no word', () => {
  expect([titles('port invité'), titles('.*')]).toEqual([[], []])
  expect(find(ENTRIES, ' ')).toEqual(ENTRIES)
})
