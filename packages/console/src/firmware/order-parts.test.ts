import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gzipSize } from './gzip-size'
import { orderParts } from './order-parts'
import { joinParts, partsOf } from './top-level'

const run = (code) => {
  const seen = []
  new Function('say', code)((value) => seen.push(JSON.stringify(value)))
  return seen
}

const MODULE = `var one=1,two=()=>one+later(),list=[one,two];function later(){return three}var three=3;say(two());
let fixed=5;var holder={fixed},count=0,bump=()=>count++;bump();var copy=[count];bump();say([copy,holder]);
var hooks=[],inner=()=>"inner",outer=()=>inner();hooks.push(()=>outer()+word);var word="word";say(hooks[0]());
var[first]=list,pair={first};class Box{size=pair}say(new Box)`

test('a module does the same in every order that its parts allow', () => {
  const parts = partsOf(MODULE)
  const orders = new Set()
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (picks) => {
      const order = []
      while (order.length < parts.length) {
        const ready = parts.filter((part) => !order.includes(part) && [...part.after].every((it) => order.includes(it)))
        order.push(ready[picks.next().value % ready.length])
      }
      orders.add(joinParts(order))
      expect(run(joinParts(order))).toEqual(['4', '[[1],{"fixed":5}]', '"innerword"', '{"size":{"first":1}}'])
    }),
    { seed: 1, numRuns: 200 },
  )
  expect(orders.size).toBeGreaterThan(100)
})

test('declarations that are alike end up within the reach of gzip', () => {
  const noise = (seed, length) =>
    fc
      .sample(fc.nat(), { seed, numRuns: length })
      .map((n) => n.toString(36))
      .join('')
  const twin = noise(1, 300)
  const module = `var first=()=>"${twin}",filler=()=>"${noise(2, 8000)}",second=()=>"${twin}!";say([first(),second()]);`
  const ordered = orderParts(module)
  expect(run(ordered)).toEqual(run(module))
  expect(gzipSize(ordered)).toBeLessThan(gzipSize(module) - twin.length / 2)
})
