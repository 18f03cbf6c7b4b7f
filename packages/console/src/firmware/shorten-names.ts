import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { nameOf, parse } from './syntax'

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ']
const SHORT_NAMES = ['', ...'etnriao'].flatMap((second) => LETTERS.map((first) => first + second))

/** No property is looked up by a word of these. */
const ATTRIBUTE = /\b(aria|data)-\w+/g

export const wordsIn = (text: string): string[] => text.match(/\w+/g) ?? []

interface Place {
  name: string
  start: number
  end: number
  /** The code for the place, given the short name. */
  write(short: string): string
}

function propertyOf(node: ESTree.Node): Place | undefined {
  if (!('computed' in node) || node.computed || node.type === 'TSEnumMember') return undefined
  const key = node.type === 'MemberExpression' ? node.property : node.key
  if (key.type !== 'Identifier') return undefined
  const { name, start, end } = key
  return {
    name,
    start,
    end,
    write: (short) => (node.type === 'Property' && node.shorthand ? `${short}:${name}` : short),
  }
}

function codeOf(node: ESTree.Node, codes: readonly string[]): Place | undefined {
  if (node.type !== 'Literal' || typeof node.value !== 'string' || !codes.includes(node.value)) return undefined
  return { name: node.value, start: node.start, end: node.end, write: (short) => `"${short}"` }
}

/** The property names and codes in a script, and the words of its other strings and patterns. */
function survey(code: string, codes: readonly string[]): { places: Place[]; words: string[] } {
  const places: Place[] = []
  const words: string[] = []
  walk(parse(code, 'chunk.js'), {
    enter(node) {
      const place = propertyOf(node) ?? codeOf(node, codes)
      if (place) places.push(place)
      // A module's exports are read as properties, but not declared as such.
      if (node.type === 'ExportSpecifier') words.push(`${nameOf(node.exported)}`)
      if ((node.type === 'Literal' && !place) || node.type === 'TemplateElement')
        words.push(...wordsIn(code.slice(node.start, node.end).replace(ATTRIBUTE, '')))
    },
  })
  return { places, words }
}

interface ShortenOptions {
  /** Goes before each short name. */
  prefix?: string
  /** Those of the names that are values too, and are shortened where they are a whole string. */
  codes?: readonly string[]
}

/** Shortens the properties in `names` alike in all scripts. One that stands in a string may be looked up, and stays. */
export function shortenNames(
  scripts: string[],
  names: string[],
  { prefix = '', codes = [] }: ShortenOptions = {},
): string[] {
  const surveys = scripts.map((code) => ({ code, ...survey(code, codes) }))
  const inStrings = new Set(surveys.flatMap(({ words }) => words))
  const used = surveys.flatMap(({ places }) => places.map(({ name }) => name))
  const taken = new Set([...used, ...inStrings])
  const free = SHORT_NAMES.map((name) => prefix + name).filter((name) => !taken.has(name))
  const count = (name: string) => used.filter((other) => other === name).length
  const commonestFirst = names
    .filter((name) => !inStrings.has(name))
    .map((name) => ({ name, uses: count(name) }))
    .sort((a, b) => b.uses - a.uses)
  const shortNames = new Map(commonestFirst.map(({ name }, index) => [name, free[index]]))

  return surveys.map(({ code, places }) => {
    const output = new MagicString(code)
    for (const { name, start, end, write } of places) {
      const short = shortNames.get(name)
      if (short) output.update(start, end, write(short))
    }
    return output.toString()
  })
}
