import { type ESTree, parseSync } from 'vite'
import { UserError } from '../user-error'

function languageOf(file: string): 'js' | 'ts' | 'tsx' {
  // As TypeScript, a script's `a < b > (c)` would be a call.
  if (file.endsWith('.js')) return 'js'
  return file.endsWith('x') ? 'tsx' : 'ts'
}

export function parse(code: string, file: string): ESTree.Program {
  const { program, errors } = parseSync(file, code, { lang: languageOf(file), preserveParens: false })
  const [error] = errors
  if (error) throw new UserError(`${file}: ${error.message}\n${error.codeframe ?? ''}`.trim())
  return program
}

/** The name of an identifier, or the text of a string literal that stands for one. */
export function nameOf(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name
  return node?.type === 'Literal' ? `${node.value}` : undefined
}

export const isCallOf = (node: ESTree.Node | null | undefined, name: string): node is ESTree.CallExpression =>
  node?.type === 'CallExpression' && nameOf(node.callee) === name
