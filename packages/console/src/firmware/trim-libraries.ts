import MagicString from 'magic-string'
import { isReferenceIdentifier, walk } from 'oxc-walker'
import type { ESTree, Plugin } from 'vite'
import type { LibraryFeature } from './library-features'
import { isAllStock } from './stock-code'
import { parse } from './syntax'

const TRIMMED_LIBRARY = /\/node_modules\/(preact|wouter|@nanostores\/react|lean-qr)\//
const PREACT_SOURCE = /\/node_modules\/preact\/(\w+\/)?src\//
const PREACT_BUILD = /\/node_modules\/preact\/((hooks|compat)\/)?dist\/\w+\.mjs$/

/** Whether an expression's value is taken, so that another may stand in its place. */
function isRead(node: ESTree.Node, parent: ESTree.Node | null): boolean {
  if (parent?.type === 'AssignmentExpression' && parent.left === node) return false
  if (parent?.type === 'ExportSpecifier' || (parent?.type === 'Property' && parent.shorthand)) return false
  return node.type === 'Identifier' ? isReferenceIdentifier(node, parent) : node.type.endsWith('Expression')
}

/** A library's file without `features`. */
export function trim(code: string, features: readonly LibraryFeature[]): string {
  const values = new Map(features.flatMap((feature) => Object.entries(feature.values ?? {})))
  const statements = features.flatMap((feature) => feature.statements ?? [])
  const methods = features.flatMap((feature) => feature.methods ?? [])
  const output = new MagicString(code)
  walk(parse(code, 'library.js'), {
    enter(node, parent) {
      const text = code.slice(node.start, node.end).replace(/\s+/g, ' ')
      const beginsWith = (starts: string[]) => starts.some((start) => text.startsWith(start))
      const replacement =
        (values.has(text) && isRead(node, parent) && `(${values.get(text)})`) ||
        (node.type.endsWith('Statement') && beginsWith(statements) && ';') ||
        (node.type === 'Property' && node.method && beginsWith(methods) && '...{}')
      if (!replacement) return
      output.update(node.start, node.end, replacement)
      this.skip()
    },
  })
  return output.toString()
}

/** Takes `features` out of their libraries. Preact then comes from its source, where things have names. */
export const trimLibraries = (features: readonly LibraryFeature[]): Plugin | false =>
  features.length > 0 && {
    name: 'trim-libraries',
    enforce: 'pre',
    load: {
      filter: { id: PREACT_BUILD },
      handler: (id) =>
        `export * from '../src/index.js'\n${id.endsWith('compat.mjs') ? "export { default } from '../src/index.js'" : ''}`,
    },
    transform: {
      filter: { id: TRIMMED_LIBRARY },
      handler(code, id) {
        const [, name] = TRIMMED_LIBRARY.exec(id) ?? []
        const own = features.filter(({ library }) => library === name)
        return { code: trim(code, own), map: null }
      },
    },
  }

/** The names and whole strings in some code. The bundler tells names apart by a suffix, as in `use$1`. */
function namesIn(code: string): string[] {
  const names: string[] = []
  walk(parse(code, 'module.js'), {
    enter(node) {
      if (node.type === 'Identifier') names.push(node.name.replace(/\$\d+$/, ''))
      if (node.type === 'Literal' && typeof node.value === 'string') names.push(node.value)
      if (node.type === 'TemplateElement') names.push(node.value.raw)
    },
  })
  return names
}

/** Those of `features` that the `modules` of a bundle can do without. */
export function unusedFeatures(features: readonly LibraryFeature[], modules: Map<string, string>): LibraryFeature[] {
  if (!isAllStock(modules)) return []
  const names = [...new Set([...modules].flatMap(([id, code]) => (TRIMMED_LIBRARY.test(id) ? [] : namesIn(code))))]
  return features.filter(({ sign }) => !names.some((name) => sign?.test(name)))
}

/** The properties that Preact's own build would have shortened, and that no other code names. */
export function preactInternals(modules: Map<string, string>): string[] {
  const namesOf = (inPreact: boolean) =>
    new Set(
      [...modules].flatMap(([id, code]) => (PREACT_SOURCE.test(id) === inPreact && code.match(/\b_[a-z]\w+/g)) || []),
    )
  const elsewhere = namesOf(false)
  return [...namesOf(true)].filter((name) => !elsewhere.has(name))
}
