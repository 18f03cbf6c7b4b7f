import { expect, test } from 'vitest'
import { shareBindings } from './share-bindings'
import { shortenNames } from './shorten-names'
import { toArrows } from './to-arrows'

const urlOf = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`
const run = (code: string) => new Function(code)()

test.each(['count++', 'count += 1', '[count] = [1]', '({ n: count } = { n: 1 })', 'for (count of [1]);'])(
  'a shared binding stays live after %s',
  async (change) => {
    const [entry, lazy] = shareBindings(
      `var count = 0, step = 5; function bump() { ${change} } export { count as a, bump as b, step as c }`,
      'import { a as count, b as bump, c as size } from "ENTRY"; bump(); export default count + size',
    )
    expect(lazy).toContain('var [bump,size] =')
    const linked = await import(/* @vite-ignore */ urlOf(lazy.replace('ENTRY', urlOf(entry))))
    expect(linked.default).toBe(6)
  },
)

test('a function becomes an arrow only if it needs neither hoisting nor a context', () => {
  const code = `function main() {
    function first() { return hoisted() }
    const early = first()
    function hoisted() { return 1 }
    function counted() { return arguments.length }
    function own() { return this.value }
    function* steps() { yield 4 }
    function Foreign() {}
    async function later() {}
    return [early, counted(0, 0), own.call({ value: 3 }), ...steps(), typeof new Foreign(), typeof later().then]
  }`
  const rewritten = toArrows(code, (name) => name === 'Foreign')
  expect(rewritten.match(/(?<=const )\w+(?= = (async )?\()/g)).toEqual(['first', 'later'])
  expect(run(`${rewritten}; return main()`)).toEqual([1, 2, 3, 4, 'object', 'function'])
})

test('a name is shortened alike in every script, unless a string holds it', () => {
  const [first, second] = shortenNames(
    [
      'const busy = 1, row = { busy, dirty: 2, a: 3, reveal() { return 4 } };',
      'const read = ({ busy = 0 }, { busy: one }) => [one, busy, row["dirty"], row.a, row?.reveal()];',
    ],
    ['busy', 'dirty', 'reveal'],
  )
  expect(first).toBe('const busy = 1, row = { b:busy, dirty: 2, a: 3, c() { return 4 } };')
  expect(run(`${first}${second} return read(row, row)`)).toEqual([1, 1, 2, 3, 4])
})

test('a code is shortened as a key and as a whole string, unless a longer string holds it', () => {
  const codes = ['noDay', 'noDisk']
  const [script] = shortenNames(['({ noDay: 1, noDisk: 2 })["noDay"], "noDisk", /^noDisk/'], codes, { codes })
  expect(script).toBe('({ a: 1, noDisk: 2 })["a"], "noDisk", /^noDisk/')
})

test('an export keeps its name, and a prefix goes before each short one', () => {
  expect(shortenNames(['export { a as busy }', 'lazy.busy, lazy.dirty'], ['busy', 'dirty'], { prefix: '_' })[1]).toBe(
    'lazy.busy, lazy._a',
  )
})
