import { parseAst } from 'vite'
import { UserError } from '../user-error'

/** An ESTree node, as far as the build looks at one. */
export interface SyntaxNode {
  type: string
  start: number
  end: number
  name?: string
  value?: unknown
  computed?: boolean
  id?: SyntaxNode
  key?: SyntaxNode
  init?: SyntaxNode
  callee?: SyntaxNode
  object?: SyntaxNode
  property?: SyntaxNode
  source?: SyntaxNode
  local?: SyntaxNode
  imported?: SyntaxNode
  body?: SyntaxNode | SyntaxNode[]
  params?: SyntaxNode[]
  declarations?: SyntaxNode[]
  arguments?: SyntaxNode[]
  properties?: SyntaxNode[]
  elements?: (SyntaxNode | null)[]
  left?: SyntaxNode
  argument?: SyntaxNode
  specifiers?: SyntaxNode[]
}

export function parse(code: string, file: string): SyntaxNode {
  try {
    return parseAst(code, { lang: /\.[jt]sx$/.test(file) ? 'tsx' : 'ts' }, file) as unknown as SyntaxNode
  } catch (error) {
    throw new UserError(`${file}: ${(error as Error).message}`)
  }
}

/** Visits every node with its ancestors, nearest first. */
export function walk(
  node: SyntaxNode,
  visit: (node: SyntaxNode, ancestors: SyntaxNode[]) => void,
  ancestors: SyntaxNode[] = [],
): void {
  visit(node, ancestors)
  const path = [node, ...ancestors]
  for (const child of Object.values(node).flat()) {
    if (typeof (child as SyntaxNode | null)?.type === 'string') walk(child as SyntaxNode, visit, path)
  }
}

export const isCallOf = (node: SyntaxNode | undefined, name: string): node is SyntaxNode =>
  node?.type === 'CallExpression' && node.callee?.name === name
