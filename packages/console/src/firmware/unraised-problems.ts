import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { MESSAGE_MARK } from './compile-messages'
import { nameOf, parse } from './syntax'

type Entry = Exclude<ESTree.ObjectExpression['properties'][number], ESTree.SpreadElement>

/** Whether a property gives the words for the problem code that is its key: among the standard ones, or in `explain`. */
function wordsProblem({ key, value }: Entry, owner: string | undefined): boolean {
  return owner === 'explain' || nameOf(value) === `${MESSAGE_MARK}problems.${nameOf(key)}`
}

function survey(code: string): { wordings: Entry[]; strings: string[] } {
  const wordings: Entry[] = []
  const strings: string[] = []
  const keys = new Set<ESTree.Node>()
  walk(parse(code, 'chunk.js'), {
    enter(node, parent) {
      if (node.type === 'Literal' && !keys.has(node)) strings.push(`${node.value}`)
      if (node.type === 'TemplateElement') strings.push(node.value.raw)
      if (node.type !== 'ObjectExpression') return
      const owner = parent?.type === 'Property' ? nameOf(parent.key) : undefined
      for (const entry of node.properties) {
        if (entry.type !== 'Property' || entry.computed || !wordsProblem(entry, owner)) continue
        wordings.push(entry)
        keys.add(entry.key)
      }
    },
  })
  return { wordings, strings }
}

/** A problem is raised with its code as a string. The words for a code that no string names leave the image. */
export function withoutUnraisedProblems(chunks: readonly string[]): string[] {
  const surveys = chunks.map((code) => ({ code, ...survey(code) }))
  const named = new Set(surveys.flatMap(({ strings }) => strings))
  return surveys.map(({ code, wordings }) => {
    const output = new MagicString(code)
    for (const { key, start, end } of wordings) if (!named.has(`${nameOf(key)}`)) output.update(start, end, '...{}')
    return output.toString()
  })
}
