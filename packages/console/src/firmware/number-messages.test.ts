import { expect, test } from 'vitest'
import { placeholder } from './compile-messages'
import { numberMessages } from './number-messages'

const catalogue = (texts: object) => new Map(Object.entries(texts))
const catalogues = new Map([
  ['en', catalogue({ 'a.ok': 'OK', 'b.ok': 'OK', 'my page.größe': 'Size', 'a.unused': 'Unused' })],
  ['de', catalogue({ 'a.ok': 'OK', 'b.ok': 'OK', 'my page.größe': 'Größe', 'a.unused': 'Unbenutzt' })],
])

test("numbers the messages in use, whatever their names, and leaves a library's strings alone", () => {
  const code = `[${['a.ok', 'my page.größe', 'b.ok'].map(placeholder)},"@@iterator"]`
  const { chunks, files } = numberMessages([code], catalogues)
  expect(chunks).toEqual(['[ 0, 1, 0,"@@iterator"]'])
  expect(Object.fromEntries(files)).toEqual({ en: 'OK\nSize', de: 'OK\nGröße' })
})

test('a message without a text fails the build', () => {
  expect(() => numberMessages([placeholder('a.lost')], catalogues)).toThrow('The message a.lost has no text.')
})
