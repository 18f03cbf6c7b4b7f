import { expect, test } from 'vitest'
import { outcome } from '../../../test/outcome'
import { parseMacList } from './mac-list'

const MAC = '02:00:00:00:00:0A'

test.each([
  "02:00:00:00:00:0a Anna's phone",
  'my-old-tv-2\t02-00-00-00-00-0A',
  'Drucker (0200.0000.000a)',
  '客厅电视，02000000000a',
  '"nas1.home.lan";"192.168.1.10";"02:00:00:00:00:0a";"2026-03-01 12:00:00"',
  '# Children\n02:00:00:00:00:0a # was 02:00:00:00:00:0b',
])('%j holds one address', (text) => expect(parseMacList(text)).toEqual([MAC]))

test('a line may hold several addresses', () =>
  expect(parseMacList(`tv ${MAC}, radio 02:00:00:00:00:0b`)).toEqual([MAC, '02:00:00:00:00:0B']))

test.each(['phone', 'phone 02:00:00:00:00', `${MAC}, 02:00:00:00:00:0g`, `${MAC} 02000000000`, `${MAC} 0200.0000.00`])(
  'a missing or mistyped address does not pass for a name: %j',
  (line) => expect(outcome(parseMacList, `${MAC}\n${line}`)).toEqual({ code: 'mac', line: 2 }),
)
