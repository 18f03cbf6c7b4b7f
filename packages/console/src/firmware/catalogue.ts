import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { UserError } from '../user-error'
import { isCallOf, nameOf, parse } from './syntax'

/** Texts by `namespace.key`. */
export type Catalogue = Map<string, string>

export interface Namespace {
  name: string
  texts: Record<string, string>
}

export const STOCK_LANGUAGES = ['en', 'de', 'fr', 'zh']

function textsOf(literal: ESTree.Node | null | undefined, file: string): Record<string, string> {
  const notPlain = new UserError(`${file}: write messages as an object of plain strings.`)
  if (literal?.type !== 'ObjectExpression') throw notPlain
  const entries = literal.properties.map((property) => {
    if (property.type !== 'Property' || property.computed) throw notPlain
    const { key, value } = property
    if (value.type !== 'Literal' || typeof value.value !== 'string') throw notPlain
    return [nameOf(key), value.value]
  })
  return Object.fromEntries(entries)
}

function variablesOf(tree: ESTree.Program): ESTree.VariableDeclarator[] {
  const found: ESTree.VariableDeclarator[] = []
  walk(tree, { enter: (node) => node.type === 'VariableDeclarator' && found.push(node) })
  return found
}

/** The namespaces that a file declares with `defineMessages`, by the name of their variable. */
export function declaredNamespaces(tree: ESTree.Program, file: string): Map<string, Namespace> {
  const found = new Map<string, Namespace>()
  for (const { id, init } of variablesOf(tree)) {
    if (!isCallOf(init, 'defineMessages')) continue
    const [name, texts] = init.arguments
    if (name?.type !== 'Literal') throw new UserError(`${file}: write the name of a namespace as a plain string.`)
    found.set(`${nameOf(id)}`, { name: `${name.value}`, texts: textsOf(texts, file) })
  }
  return found
}

export const parseFile = (file: string): ESTree.Program => parse(readFileSync(file, 'utf8'), file)

/** A translation file exports one object, named after its namespace. */
const translatedNamespaces = (file: string): Namespace[] =>
  variablesOf(parseFile(file)).map(({ id, init }) => ({ name: `${nameOf(id)}`, texts: textsOf(init, file) }))

export const filesBelow = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name))

export const toCatalogue = (namespaces: Iterable<Namespace>): Catalogue =>
  new Map(
    [...namespaces].flatMap(({ name, texts }) =>
      Object.entries(texts).map(([key, text]) => [`${name}.${key}`, text] as const),
    ),
  )

/** The kit's and the console's own texts in one language. It is empty for a language that they lack. */
export function stockCatalogue(language: string): Catalogue {
  const files = [KIT_SOURCE, CONSOLE_SOURCE]
    .flatMap(filesBelow)
    .filter((file) => file.endsWith(join('messages', `${language}.ts`)))
  return toCatalogue(
    files.flatMap((file) =>
      language === 'en' ? [...declaredNamespaces(parseFile(file), file).values()] : translatedNamespaces(file),
    ),
  )
}
