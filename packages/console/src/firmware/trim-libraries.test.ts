import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Window } from 'happy-dom'
import { build, type Rolldown } from 'vite'
import { expect, test } from 'vitest'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from '../paths'
import { filesBelow } from './catalogue'
import { LIBRARY_FEATURES, type LibraryFeature } from './library-features'
import { preactInternals, trim, trimLibraries, unusedFeatures } from './trim-libraries'

const FEATURES = Object.values(LIBRARY_FEATURES)
const read = (file: string) => readFileSync(file, 'utf8')

test('an expression is replaced only where it is read', () => {
  const feature: LibraryFeature = { library: 'preact', values: { old: 'false' }, statements: ['drop('] }
  expect(trim('function f(old) { old = old; if (a.old) drop(old); return { old: old } }', [feature])).toBe(
    'function f(old) { old = (false); if (a.old) ; return { old: (false) } }',
  )
})

test('a method is dropped, but no call of it', () => {
  const feature: LibraryFeature = { library: 'lean-qr', methods: ['draw('] }
  expect(trim('x = { size, draw() {} }; draw(x)', [feature])).toBe('x = { size, ...{} }; draw(x)')
})

test.each(Object.entries(LIBRARY_FEATURES))('the library still has each piece of %s', (_, feature) => {
  const { library, values = {}, statements = [], methods = [] } = feature
  const root = join(packageRoot('preact'), '..', library)
  const sources = filesBelow(root)
    .filter((file) => /^.((hooks.|compat.)?src.*|index|nano)\.m?js$/.test(file.slice(root.length)))
    .map((file) => read(file).replace(/\s+/g, ' '))
  const pieces = [...Object.keys(values), ...statements, ...methods]
  expect(pieces.filter((piece) => !sources.some((code) => code.includes(piece)))).toEqual([])
})

test('a feature stays once the code shows a sign of it, and all stay with code of the brand', () => {
  const kept = (code: string, file = join(KIT_SOURCE, 'view.tsx')) => {
    const unused = unusedFeatures(FEATURES, new Map([[file, code]]))
    return Object.entries(LIBRARY_FEATURES).flatMap(([name, feature]) => (unused.includes(feature) ? [] : name))
  }
  expect(kept('h("div", null, "no template") // createPortal')).toEqual([])
  expect(kept('createPortal$1(h("template", { defaultValue }))')).toEqual([
    'portals',
    'rareElements',
    'uncontrolledInputs',
  ])
  expect(kept('', '/brand/page.tsx')).toEqual(Object.keys(LIBRARY_FEATURES))
})

const sourcesWith = (pattern: RegExp) =>
  [KIT_SOURCE, CONSOLE_SOURCE]
    .flatMap(filesBelow)
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && pattern.test(read(file)))

test('our code needs none of the features that show no sign', () => {
  expect(sourcesWith(/from '@nanostores\/react'/)).toEqual([join(KIT_SOURCE, 'hooks/use-device.tsx')])
  expect(sourcesWith(/import \{[^}]*\buse\b[^}]*\} from 'react'/)).toEqual([])
  expect(sourcesWith(/(?<!\w)<Router\b/)).toEqual([join(CONSOLE_SOURCE, 'app/main.tsx')])
  expect(sourcesWith(/<Router[^>]*\bbase\b/)).toEqual([])
  expect(sourcesWith(/options\.requestAnimationFrame = /)).toEqual([join(CONSOLE_SOURCE, 'app/main.tsx')])
})

test("Preact's inner names are shortened unless other code has them too", () => {
  const modules = new Map([
    ['/node_modules/preact/hooks/src/index.js', 'a._value = a._id'],
    ['/wire.ts', 'reply._id'],
  ])
  expect(preactInternals(modules)).toEqual(['_value'])
})

const APP = `
  import { options } from 'preact'
  import { Component, createContext, createElement as h, render, useContext, useEffect, useState } from 'preact/compat'
  options.requestAnimationFrame = queueMicrotask
  const Order = createContext([])
  const List = () => useContext(Order).map((key) => h('text', { key, className: key, textAnchor: 'end' }))
  const Broken = () => { throw new Error('caught') }
  class Boundary extends Component {
    static getDerivedStateFromError = (error) => ({ error })
    render() { return this.state.error?.message ?? this.props.children }
  }
  const list = h('svg', null, h(List))
  function App() {
    const [order, setOrder] = useState(['a', 'b', 'c'])
    useEffect(() => setOrder(['c', 'a']), [])
    return h(Order.Provider, { value: order }, list, h(Boundary, null, h(Broken)))
  }
  render(h(App), document.body)
`

test('without any of the features, Preact still runs contexts, effects, keys and boundaries', async () => {
  const entry = join(CONSOLE_SOURCE, 'trimmed-app.js')
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, modulePreload: false, rolldownOptions: { input: entry } },
    plugins: [
      { name: 'app', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? APP : null) },
      trimLibraries(FEATURES),
    ],
  })) as Rolldown.RolldownOutput
  expect(output[0].code).not.toMatch(/MathML|componentWillMount|dangerouslySetInnerHTML/)

  const { document } = new Window()
  new Function('document', output[0].code)(document)
  await expect
    .poll(() => document.body.innerHTML)
    .toBe('<svg><text text-anchor="end" class="c"></text><text text-anchor="end" class="a"></text></svg>caught')
})
