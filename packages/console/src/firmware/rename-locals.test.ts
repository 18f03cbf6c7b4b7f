import { expect, test } from 'vitest'
import { differOnlyInNames, renameLocals } from './rename-locals'

test('like code gets like names', () => {
  expect(renameLocals('export var first=(a,b)=>b.address+a,second=(c,d)=>d.address+c')).toBe(
    'export var first=(e,t)=>t.address+e,second=(e,t)=>t.address+e',
  )
})

test.each([
  ['a top-level name', 'var e=1;use(a=>a+e)'],
  ['a global', 'use(a=>a+e+t)'],
  ['an outer local', 'use(a=>b=>c=>a+b+c)'],
  ['an unused parameter', 'use(a=>{let b=use();return b})'],
  ['a default that reads past the body', 'use(a=>(b=a)=>{let a=use();return a+b})'],
  ['a var in a block', 'use(a=>{{let b=use();use(b);var c=1}return c})'],
  ['a var that repeats a parameter', 'use(function(a,b){var b;return b})'],
  ['a function in a function', 'use(a=>{function b(c){return c}return b(a)})'],
  ['a named function and class', 'use(function a(b){return a(b)},class c{d(f){return c}})'],
  ['a caught error', 'use(a=>{try{use()}catch(b){let c=use();use(c)}})'],
  ['a loop', 'use(a=>{for(let b of a){let c=use();use(c)}})'],
  ['a switch', 'use(a=>{switch(a){case 1:let b=use();use(b)}})'],
  ['a switch on a name that a case hides', 'use((b,a)=>{switch(a){case 1:let a=use();use(a)}return b})'],
  ['a shorthand', 'use(({a,b=1},c)=>({a,b,c}))'],
  ['properties and labels', 'use((a,b)=>{a:for(;;){use(a.b,a[b],{a:b,[a]:1});break a}})'],
])('each name keeps its meaning beside %s', (_, code) => {
  expect(differOnlyInNames(renameLocals(code), code)).toBe(true)
})

test('a captured name is more than a difference in names', () => {
  expect(differOnlyInNames('use(a=>b=>a+b)', 'use(a=>a=>a+a)')).toBe(false)
})
