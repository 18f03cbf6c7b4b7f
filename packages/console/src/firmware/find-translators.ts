import { isReferenceIdentifier, ScopeTracker, type ScopeTrackerNode, walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { isCallOf, nameOf } from './syntax'

/** One call of `useMessages`, and what is done with its result. */
export interface TranslatorUse {
  hook: ESTree.CallExpression
  /** The declaration of the hook's argument. */
  messages: ScopeTrackerNode | null
  /** Each `t.key(…)`. */
  calls: { key: string; call: ESTree.CallExpression }[]
  /** Whether the result is also passed on, taken apart or indexed. */
  escapes: boolean
}

/** Follows the result of each `useMessages` in a file, through its scopes. */
export function findTranslators(tree: ESTree.Program): TranslatorUse[] {
  const scopeTracker = new ScopeTracker({ preserveExitedScopes: true })
  // A function may use a variable that is declared further down, so all declarations come first.
  walk(tree, { scopeTracker })
  scopeTracker.freeze()

  const uses: TranslatorUse[] = []
  const byVariable = new Map<ESTree.Node, TranslatorUse>()
  walk(tree, {
    scopeTracker,
    enter(node, parent) {
      if (!isCallOf(node, 'useMessages')) return
      const variable = parent?.type === 'VariableDeclarator' && parent.id.type === 'Identifier' && parent.id
      const messages = scopeTracker.getDeclaration(`${nameOf(node.arguments[0])}`)
      const use: TranslatorUse = { hook: node, messages, calls: [], escapes: !variable }
      uses.push(use)
      if (variable) byVariable.set(variable, use)
    },
  })

  function translatorAt(node: ESTree.Node): TranslatorUse | undefined {
    const declaration = node.type === 'Identifier' && scopeTracker.getDeclaration(node.name)
    return declaration ? byVariable.get(declaration.node) : undefined
  }

  const called = new Set<ESTree.Node>()
  walk(tree, {
    scopeTracker,
    enter(node, parent) {
      if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression' && !node.callee.computed) {
        translatorAt(node.callee.object)?.calls.push({ key: node.callee.property.name, call: node })
        called.add(node.callee.object)
      }
      const use = translatorAt(node)
      if (use && !called.has(node) && isReferenceIdentifier(node, parent)) use.escapes = true
    },
  })
  return uses
}
