import type { ESTree } from 'vite'
import { findVariables, namesIn } from './find-variables'
import { reassignedNames } from './share-bindings'
import { nameOf, parse } from './syntax'

/** A statement of a module, or one of the variables that a `var` declares. */
export interface Part {
  readonly code: string
  readonly isVariable: boolean
  /** The parts that must stay before it. In any order that keeps to this, the module does the same. */
  readonly after: Set<Part>
}

/** The names that building a value reads, or nothing if it may run other code or change anything. */
function readsOf(node: ESTree.Node | null): string[] | undefined {
  const ofAll = (nodes: readonly (ESTree.Node | null)[]) => {
    const reads = nodes.map(readsOf)
    return reads.includes(undefined) ? undefined : reads.flatMap((names) => names ?? [])
  }
  switch (node?.type) {
    case 'Literal':
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return []
    case 'Identifier':
      return [node.name]
    case 'TemplateLiteral':
      return node.expressions.length ? undefined : []
    case 'UnaryExpression':
      return node.argument.type === 'Literal' ? [] : undefined
    case 'ArrayExpression':
      return ofAll(node.elements)
    case 'ObjectExpression':
      return ofAll(node.properties)
    case 'Property':
      return node.computed ? undefined : readsOf(node.value)
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' ? readsOf(node.init) : undefined
    default:
      return undefined
  }
}

interface Placed {
  readonly part: Part
  readonly node: ESTree.Node
  /** The parts that declare the variables which it names, also inside its functions. */
  readonly mentions: Set<Placed>
}

function placeParts(module: string, tree: ESTree.Program): { placed: Placed[]; declarers: Map<string, Placed> } {
  const placed = tree.body
    .flatMap((node): ESTree.Node[] =>
      node.type === 'VariableDeclaration' && node.kind === 'var' ? node.declarations : [node],
    )
    .map((node) => {
      const code = module.slice(node.start, node.end)
      const part = { code, isVariable: node.type === 'VariableDeclarator', after: new Set<Part>() }
      return { node, part, mentions: new Set<Placed>() }
    })
  const declarers = new Map(
    placed.flatMap((entry) => ('id' in entry.node ? namesIn(entry.node.id) : []).map((name) => [name, entry] as const)),
  )
  for (const { name, isLocal, places } of findVariables(module)) {
    const declarer = !isLocal && declarers.get(name)
    if (declarer) for (const place of places) placed.find(({ node }) => place < node.end)?.mentions.add(declarer)
  }
  return { placed, declarers }
}

/** The parts of a module that declares no name twice, in their order. */
export function partsOf(module: string): Part[] {
  const tree = parse(module, 'chunk.js')
  const { placed, declarers } = placeParts(module, tree)
  const reassigned = reassignedNames(tree)
  const isConstant = (name: string) => declarers.has(name) && !reassigned.has(name)
  // What the code that has run so far may call, now or later.
  const reached = new Set<Placed>()
  function reach(entry: Placed): void {
    if (reached.has(entry)) return
    reached.add(entry)
    entry.mentions.forEach(reach)
  }

  let lastToRun: Placed | undefined
  for (const [index, entry] of placed.entries()) {
    const reads = readsOf(entry.node)
    const earlier = placed.slice(0, index)
    const declared = 'id' in entry.node ? nameOf(entry.node.id) : undefined
    const sources = reads?.flatMap((name) => declarers.get(name) ?? []) ?? []
    const readsAhead = sources.some((source) => source.part.isVariable && !earlier.includes(source))
    const onlyBuilds = declared && reads && !readsAhead && [declared, ...reads].every(isConstant)
    // Code that ran before this variable had its value may have found it without one.
    const mayHaveBeenRead = entry.part.isVariable && reached.has(entry)
    if (!onlyBuilds) reach(entry)
    const needed = (other: Placed) =>
      onlyBuilds ? sources.includes(other) || (mayHaveBeenRead && other === lastToRun) : reached.has(other)
    for (const other of earlier.filter(needed)) entry.part.after.add(other.part)
    if (!onlyBuilds) lastToRun = entry
  }
  return placed.map(({ part }) => part)
}

/** A module of these parts. */
export const joinParts = (parts: readonly Part[]): string =>
  parts
    .map(({ code, isVariable }, index) => {
      if (!isVariable) return /^(async )?function|;$/.test(code) ? code : `${code};`
      return `${parts[index - 1]?.isVariable ? '' : 'var '}${code}${parts[index + 1]?.isVariable ? ',' : ';'}`
    })
    .join('')
