import { expect, test } from 'vitest'
import { findTranslators } from './find-translators'
import { parse } from './syntax'

function find(body: string) {
  const [use] = findTranslators(parse(`function Page() { const t = useMessages(messages); ${body} }`, 'page.tsx'))
  return { keys: use?.calls.map(({ key }) => key), escapes: use?.escapes }
}

test.each([
  ['return <p title={t.a()}>{t.b({ name: t.c() })}</p>', ['a', 'b', 'c']],
  ['rows.map((t) => t.trim()); return t.a()', ['a']],
  ['for (const t of rows) t.trim()', []],
  ['try {} catch (t) { t.toString() }', []],
  ['function inner() { t.trim(); { var t = "" } }', []],
  ['return [row.t, { t: 1 }, <Row t="" />]', []],
])('follows the scopes of %s', (body, keys) => expect(find(body)).toEqual({ keys, escapes: false }))

test.each([
  'return t[key]()',
  'return label(t)',
  'return { t }',
  'const { a } = t',
  'return t.a',
  'return <Row t={t} />',
])('keeps the keys for %s', (body) => expect(find(body).escapes).toBe(true))

test('a syntax error names its file', () => expect(() => find('return <p>')).toThrow(/^page\.tsx: /))
