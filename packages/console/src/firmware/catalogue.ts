import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { UserError } from '../user-error'
import { isCallOf, parse, type SyntaxNode, walk } from './syntax'

/** Texts by `namespace.key`. */
export type Catalogue = Map<string, string>

export interface Namespace {
  name: string
  texts: Record<string, string>
}

export const STOCK_LANGUAGES = ['en', 'de', 'fr', 'zh']

function textsOf(literal: SyntaxNode | undefined, file: string): Record<string, string> {
  const entries = literal?.properties?.map(({ key, value }) => [
    key?.name ?? key?.value,
    (value as SyntaxNode | undefined)?.value,
  ])
  if (!entries?.every(([, text]) => typeof text === 'string'))
    throw new UserError(`${file}: write messages as an object of plain strings.`)
  return Object.fromEntries(entries)
}

/** The namespaces that a file declares with `defineMessages`, by the name of their variable. */
export function declaredNamespaces(tree: SyntaxNode, file: string): Map<string, Namespace> {
  const found = new Map<string, Namespace>()
  walk(tree, ({ type, id, init }) => {
    if (type !== 'VariableDeclarator' || !isCallOf(init, 'defineMessages')) return
    const [name, texts] = init.arguments ?? []
    found.set(`${id?.name}`, { name: `${name?.value}`, texts: textsOf(texts, file) })
  })
  return found
}

export const parseFile = (file: string): SyntaxNode => parse(readFileSync(file, 'utf8'), file)

/** A translation file exports one object, named after its namespace. */
function translatedNamespaces(file: string): Namespace[] {
  const found: Namespace[] = []
  walk(parseFile(file), ({ type, id, init }) => {
    if (type === 'VariableDeclarator') found.push({ name: `${id?.name}`, texts: textsOf(init, file) })
  })
  return found
}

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
