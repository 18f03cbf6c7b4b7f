import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { nameOf, parse } from './syntax'

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ']
const SHORT_NAMES = ['', 'e', 't', 'n'].flatMap((second) => LETTERS.map((first) => first + second))

export const wordsIn = (text: string): string[] => text.match(/\w+/g) ?? []

interface PropertyName {
  name: string
  start: number
  end: number
  shorthand: boolean
}

function propertyOf(node: ESTree.Node): PropertyName | undefined {
  if (!('computed' in node) || node.computed || node.type === 'TSEnumMember') return undefined
  const key = node.type === 'MemberExpression' ? node.property : node.key
  if (key.type !== 'Identifier') return undefined
  return { name: key.name, start: key.start, end: key.end, shorthand: node.type === 'Property' && node.shorthand }
}

/** The property names in a script, and the words of its strings and patterns. */
function survey(code: string): { properties: PropertyName[]; words: string[] } {
  const properties: PropertyName[] = []
  const words: string[] = []
  walk(parse(code, 'chunk.js'), {
    enter(node) {
      const property = propertyOf(node)
      if (property) properties.push(property)
      // A module's exports are read as properties, but not declared as such.
      if (node.type === 'ExportSpecifier') words.push(`${nameOf(node.exported)}`)
      if (node.type === 'Literal' || node.type === 'TemplateElement')
        words.push(...wordsIn(code.slice(node.start, node.end)))
    },
  })
  return { properties, words }
}

/** Shortens the properties in `names` alike in all scripts. One that stands in a string may be looked up, and stays. */
export function shortenNames(scripts: string[], names: string[], prefix = ''): string[] {
  const surveys = scripts.map((code) => ({ code, ...survey(code) }))
  const inStrings = new Set(surveys.flatMap(({ words }) => words))
  const used = surveys.flatMap(({ properties }) => properties.map(({ name }) => name))
  const taken = new Set([...used, ...inStrings])
  const free = SHORT_NAMES.map((name) => prefix + name).filter((name) => !taken.has(name))
  const count = (name: string) => used.filter((other) => other === name).length
  const commonestFirst = names
    .filter((name) => !inStrings.has(name))
    .map((name) => ({ name, uses: count(name) }))
    .sort((a, b) => b.uses - a.uses)
  const shortNames = new Map(commonestFirst.map(({ name }, index) => [name, free[index]]))

  return surveys.map(({ code, properties }) => {
    const output = new MagicString(code)
    for (const { name, start, end, shorthand } of properties) {
      const short = shortNames.get(name)
      if (short) output.update(start, end, shorthand ? `${short}:${name}` : short)
    }
    return output.toString()
  })
}
