import { expect, test } from 'vitest'
import { placeholder } from './compile-messages'
import { withoutUnraisedWarnings } from './unraised-warnings'

test('keeps the texts that any chunk names or calls for, and other namespaces', () => {
  const [held, meshOff, other] = ['warnings.held', 'warnings.meshOff', 'problems.ip'].map(placeholder)
  const chunks = [
    `keyed({ "held": ${held}, "meshOff": ${meshOff}, ip: ${other} }); show(${meshOff})`,
    'x = { code: "held" }',
  ]
  expect(withoutUnraisedWarnings(chunks)).toEqual([
    `keyed({ "held": ${held},  ip: ${other} }); show(${meshOff})`,
    chunks[1],
  ])
})
