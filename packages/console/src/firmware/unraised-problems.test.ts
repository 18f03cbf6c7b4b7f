import { expect, test } from 'vitest'
import { placeholder } from './compile-messages'
import { withoutUnraisedProblems } from './unraised-problems'

test('keeps the words for the codes that any chunk names, and all other tables', () => {
  const [ip, url, other] = ['problems.ip', 'problems.url', 'labels.url'].map(placeholder)
  const chunks = [
    `keyed({ "ip": ${ip}, "url": ${url} }, { url: ${other} }); h({ explain: { quote: 1, noDay: 2 }, input: { quote: 1 } })`,
    'refuse("ip"), refuse(`noDay`)',
  ]
  expect(withoutUnraisedProblems(chunks)).toEqual([
    `keyed({ "ip": ${ip}, ...{} }, { url: ${other} }); h({ explain: { ...{}, noDay: 2 }, input: { quote: 1 } })`,
    chunks[1],
  ])
})
