import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { hasPlural } from '../brand/message-syntax'
import type { Catalogue } from './catalogue'
import { MESSAGE_MARK } from './compile-messages'
import { nameOf, parse } from './syntax'

const PARAMETER = /\{(\w+)\}/g

interface MessageUse {
  id: string
  output: MagicString
  /** Its parameters, if the use is a call that spells them all out. */
  call?: { object: ESTree.ObjectExpression; properties: ESTree.ObjectProperty[] }
}

const isPlain = (property: ESTree.ObjectPropertyKind): property is ESTree.ObjectProperty =>
  property.type === 'Property' && property.kind === 'init' && !property.computed && !property.method

function usesIn(output: MagicString): MessageUse[] {
  const uses: MessageUse[] = []
  walk(parse(output.original, 'chunk.js'), {
    enter(node, parent) {
      if (node.type !== 'Literal' || !`${node.value}`.startsWith(MESSAGE_MARK)) return
      const id = `${node.value}`.slice(MESSAGE_MARK.length)
      const [first, object] = parent?.type === 'CallExpression' ? parent.arguments : []
      const isSpeltOut = first === node && object?.type === 'ObjectExpression' && object.properties.every(isPlain)
      uses.push({
        id,
        output,
        call: isSpeltOut ? { object, properties: object.properties.filter(isPlain) } : undefined,
      })
    },
  })
  return uses
}

const namesOf = ({ call }: MessageUse) => call?.properties.map(({ key }) => nameOf(key))

function passAsArray({ output, call }: MessageUse): void {
  if (!call) return
  const { start, end } = call.object
  output.update(start, start + 1, '[').update(end - 1, end, ']')
  for (const { key, value, shorthand } of call.properties)
    if (!shorthand) output.remove(key.start, output.original.lastIndexOf(':', value.start) + 1)
}

/**
 * Turns `message(id, { name, count })` into `message(id, [name, count])`, and `{count}` in its texts into `{1}`. A
 * message keeps its names unless every use of it spells out the same ones.
 */
export function numberParameters(
  chunks: string[],
  catalogues: Map<string, Catalogue>,
): { chunks: string[]; catalogues: Map<string, Catalogue> } {
  const outputs = chunks.map((code) => new MagicString(code))
  const uses = outputs.flatMap(usesIn)
  const numbered = new Map([...catalogues].map(([language, texts]) => [language, new Map(texts)]))
  for (const [id, names] of new Map(uses.map((use) => [use.id, namesOf(use)]))) {
    const own = uses.filter((use) => use.id === id)
    if (!names || own.some((use) => `${namesOf(use)}` !== `${names}`)) continue
    const isServed = (text?: string) =>
      text && !hasPlural(text) && [...text.matchAll(PARAMETER)].every(([, name]) => names.includes(name))
    if (![...numbered.values()].every((texts) => isServed(texts.get(id)))) continue
    own.forEach(passAsArray)
    for (const texts of numbered.values())
      texts.set(
        id,
        `${texts.get(id)}`.replace(PARAMETER, (_, name) => `{${names.lastIndexOf(name)}}`),
      )
  }
  return { chunks: outputs.map(String), catalogues: numbered }
}
