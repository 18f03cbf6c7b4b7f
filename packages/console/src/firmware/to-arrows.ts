import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import { type ESTree, parseSync } from 'vite'

/** What an arrow function does not have of its own. */
const OWN_CONTEXT = ['this', 'arguments', 'new.target']

/** Every name in a node, whatever its scope. One too many only costs bytes. */
function namesIn(root: ESTree.Node): Set<string> {
  const names = new Set<string>()
  walk(root, {
    enter(node) {
      if (node.type === 'Identifier') names.add(node.name)
      if (node.type === 'ThisExpression') names.add('this')
      if (node.type === 'MetaProperty') names.add(`${node.meta.name}.${node.property.name}`)
    },
  })
  return names
}

/** The function declarations among `statements` that rely neither on hoisting nor on a context of their own. */
function plainFunctions(statements: ESTree.Node[]): ESTree.Function[] {
  const functions = statements.filter((node): node is ESTree.Function => node.type === 'FunctionDeclaration')
  if (!functions.length) return []
  const mentions = new Map(functions.map((node) => [`${node.id?.name}`, namesIn(node)]))
  // What the statements so far may have called, directly or through another function.
  const reached = new Set<string>()
  function reach(name: string): void {
    if (reached.has(name)) return
    reached.add(name)
    mentions.get(name)?.forEach(reach)
  }

  const plain: ESTree.Function[] = []
  for (const statement of statements) {
    if (statement.type !== 'FunctionDeclaration') {
      namesIn(statement).forEach(reach)
      continue
    }
    const name = `${statement.id?.name}`
    const needsContext = statement.generator || OWN_CONTEXT.some((word) => mentions.get(name)?.has(word))
    if (!reached.has(name) && !needsContext) plain.push(statement)
  }
  return plain
}

/**
 * Writes function declarations as arrow functions, which are shorter, and compress better when all look alike.
 * `mayConstruct` names those that something might call with `new`.
 */
export function toArrows(code: string, mayConstruct: (name: string) => boolean): string {
  const output = new MagicString(code)
  walk(parseSync('chunk.js', code).program, {
    enter(node, parent) {
      const isFunctionBody = node.type === 'BlockStatement' && /Function/.test(`${parent?.type}`)
      if (node.type !== 'Program' && !isFunctionBody) return
      // As the bundler and our source declare their other variables.
      const keyword = node.type === 'Program' ? 'var' : 'const'
      for (const { start, end, id, body, async } of plainFunctions(node.body)) {
        if (!id || !body || mayConstruct(id.name)) continue
        output.update(start, id.end, `${keyword} ${id.name} = ${async ? 'async ' : ''}`)
        output.appendLeft(body.start, '=> ').appendLeft(end, ';')
      }
    },
  })
  return output.toString()
}
