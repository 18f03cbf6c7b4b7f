import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { parse } from './syntax'

interface Range {
  readonly start: number
  readonly end: number
}

/** A declared variable, or a global that the script uses. */
export interface Variable {
  readonly name: string
  /** Where its name hides others. A global has none. */
  readonly scope?: Range
  /** Declared in a function or a block. */
  readonly isLocal: boolean
  /** Where its name stands. */
  readonly places: number[]
  /** It also names a property, as in `{ a }`. */
  isShorthand?: boolean
}

interface Scope extends Range {
  readonly parent?: Scope
  readonly holdsVar: boolean
  readonly variables: Map<string, Variable>
}

const FUNCTION = /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/
const BLOCK = /^(BlockStatement|For(In|Of)?Statement|CatchClause|ClassExpression|StaticBlock)$/

/** The variables that a pattern declares. */
export function namesIn(pattern: ESTree.Node | null | undefined): string[] {
  if (pattern?.type === 'Identifier') return [pattern.name]
  if (pattern?.type === 'ObjectPattern') return pattern.properties.flatMap(namesIn)
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(namesIn)
  if (pattern?.type === 'Property') return namesIn(pattern.value)
  if (pattern?.type === 'AssignmentPattern') return namesIn(pattern.left)
  return pattern?.type === 'RestElement' ? namesIn(pattern.argument) : []
}

/** Whether an identifier at this key of its parent stands for a variable, and not a property, label or export. */
function namesVariable(parent: ESTree.Node, key: unknown): boolean {
  if (key === 'key' || key === 'property') return 'computed' in parent && parent.computed
  return !['label', 'imported', 'exported', 'meta'].includes(`${key}`)
}

/** The variables of a module, in the order in which they first appear. */
export function findVariables(code: string): Variable[] {
  const top: Scope = { start: 0, end: code.length, holdsVar: true, variables: new Map() }
  const opened = new Map<ESTree.Node, Scope>()
  const uses: { name: string; start: number; scope: Scope; isShorthand: boolean }[] = []
  const shorthands = new Set<number>()
  let scope = top

  function declare(target: Scope, ...patterns: (ESTree.Node | null | undefined)[]): void {
    for (const name of patterns.flatMap(namesIn)) {
      // A `var` that repeats a parameter is that parameter.
      const parameter = target.start === target.parent?.start ? target.parent.variables.get(name) : undefined
      const known = target.variables.get(name) ?? (target.holdsVar ? parameter : undefined)
      target.variables.set(name, known ?? { name, scope: target, isLocal: target !== top, places: [] })
    }
  }
  const varScope = (from: Scope): Scope => (from.holdsVar || !from.parent ? from : varScope(from.parent))

  walk(parse(code, 'chunk.js'), {
    enter(node, parent, { key, index }) {
      if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') declare(scope, node.id)
      if (FUNCTION.test(node.type) || BLOCK.test(node.type)) {
        const isBody = key === 'body' && FUNCTION.test(`${parent?.type}`)
        // A body may not declare the name of a parameter again, so its names reach as far as those do.
        const { start, end } =
          (isBody && node.type === 'BlockStatement') || parent?.type === 'CatchClause' ? scope : node
        const holdsVar = node.type === 'StaticBlock' || (isBody && node.type === 'BlockStatement')
        scope = { start, end, parent: scope, holdsVar, variables: new Map() }
        opened.set(node, scope)
      }
      // The cases share a scope, which what is switched on lies outside.
      if (parent && node.type === 'SwitchCase' && index === 0) {
        scope = { start: node.start, end: parent.end, parent: scope, holdsVar: false, variables: new Map() }
        opened.set(parent, scope)
      }
      if ('params' in node) declare(scope, ...node.params)
      if (node.type === 'FunctionExpression' || node.type === 'ClassExpression') declare(scope, node.id)
      if (node.type === 'CatchClause') declare(scope, node.param)
      if (node.type === 'ImportDeclaration') declare(top, ...node.specifiers.map(({ local }) => local))
      if (node.type === 'VariableDeclaration')
        declare(node.kind === 'var' ? varScope(scope) : scope, ...node.declarations.map(({ id }) => id))
      if (node.type === 'Identifier' && parent && namesVariable(parent, key)) {
        const isOuter = key === 'id' && parent.type === 'FunctionDeclaration'
        const isShorthand = shorthands.has(node.start)
        uses.push({ name: node.name, start: node.start, scope: (isOuter && scope.parent) || scope, isShorthand })
      }
      if (node.type === 'Property' && node.shorthand) shorthands.add(node.start)
    },
    leave(node) {
      scope = opened.get(node)?.parent ?? scope
    },
  })

  const resolve = (name: string, from?: Scope): Variable | undefined =>
    from && (from.variables.get(name) ?? resolve(name, from.parent))
  const found = new Set<Variable>()
  for (const { name, start, scope, isShorthand } of uses.sort((a, b) => a.start - b.start)) {
    const variable = resolve(name, scope) ?? { name, isLocal: false, places: [] }
    if (!variable.scope) top.variables.set(name, variable)
    variable.places.push(start)
    variable.isShorthand ||= isShorthand
    found.add(variable)
  }
  return [...found]
}
