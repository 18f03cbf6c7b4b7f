import { expect, test } from 'vitest'
import { inlineTokens } from './inline-tokens'

test('a token with one value is written out, and its products are worked out', () => {
  const css = ':root{--rc-space:3px;--rc-radius:7px}a{gap:calc(var(--rc-space) * -1.5);top:calc(var(--rc-radius) * .6)}'
  expect(inlineTokens(css)).toBe(':root{}a{gap:-4.5px;top:4.2px}')
})

test('a token that changes with the scheme stays a variable', () => {
  const css =
    ':root{--rc-text:#000;--rc-text-size:2em}[dark]{--rc-text:#fff}a{color:var(--rc-text);top:var(--rc-text-size)}'
  expect(inlineTokens(css)).toBe(':root{--0:#000;}[dark]{--0:#fff}a{color:var(--0);top:2em}')
})
