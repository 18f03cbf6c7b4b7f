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

/** A sample of the modules that the parts of this one allow. */
function ordersOf(module) {
  const parts = partsOf(module)
  const orders = fc.sample(fc.infiniteStream(fc.nat()), { seed: 1, numRuns: 200 }).map((picks) => {
    const order = []
    while (order.length < parts.length) {
      const ready = parts.filter((part) => !order.includes(part) && [...part.after].every((it) => order.includes(it)))
      order.push(ready[picks.next().value % ready.length])
    }
    return joinParts(order)
  })
  return [...new Set(orders)]
}

test('a module does the same in every order that its parts allow', () => {
  const orders = ordersOf(MODULE)
  expect(orders.length).toBeGreaterThan(100)
  for (const order of orders)
    expect(run(order)).toEqual(['4', '[[1],{"fixed":5}]', '"innerword"', '{"size":{"first":1}}'])
})

test.each([
  ["a pattern's key that is spelt like a variable", 'var a=1;var{a:b}={a:2};say([a,b])'],
  ["a pattern's default", 'var a=1;var[b=a]=[];say([a,b])'],
  ["a pattern's computed key", 'var a="k";var{[a]:b}={k:2};say([a,b])'],
  ['a variable that is read before it has its value', 'var early=[late],late=1;say(early)'],
  ['a function that runs before its variable has a value', 'var get=()=>late;say([get()]);var late=1;say(get())'],
  ['a getter', 'var a=1,box={get size(){return a}},copy={...box};say(copy)'],
  [
    'a shared object that changes',
    'var box={n:1},before=box.n;box.n++;var after=box.n,held={box};say([before,after,held])',
  ],
  [
    'a static field and a parent class',
    'var a=1,Base=class{n=a};class Box extends Base{static one=new Box}say(Box.one)',
  ],
  ['a constant behind a function', 'var get=()=>a;const a=1;var list=[a];say([get(),list])'],
  [
    'a variable that a loop or a pattern assigns',
    'var a=0,b=0,old=[a,b];for(a of[1]);[b]=[2];var now=[a,b];say([old,now])',
  ],
  ['a conversion', 'var a=1,box={toString:()=>a},text=box+"",sign=-box;say([text,sign])'],
])('%s is no trap for the order', (_, module) => {
  for (const order of ordersOf(module)) expect(run(order), order).toEqual(run(module))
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
