import { join } from 'node:path'
import MagicString from 'magic-string'
import type { Plugin } from 'vite'
import { CONSOLE_SOURCE } from '../paths'
import { UserError, unknown } from '../user-error'
import { declaredNamespaces, type Namespace, parseFile } from './catalogue'
import { isCallOf, parse, type SyntaxNode, walk } from './syntax'

/** Unlike anything in a library, where strings such as "@@iterator" are common. */
export const MESSAGE_MARK = '@@console-message:'

/** Stands for a message's index until tree shaking has shown which messages are left. */
export const placeholder = (id: string): string => JSON.stringify(MESSAGE_MARK + id)

export const PLACEHOLDER = new RegExp(`(["'\`])${MESSAGE_MARK}(.+?)\\1`, 'g')

function importOf(tree: SyntaxNode, local: string): { source: string; name: string } | undefined {
  let found: { source: string; name: string } | undefined
  walk(tree, ({ type, source, specifiers }) => {
    const specifier =
      type === 'ImportDeclaration' ? specifiers?.find((candidate) => candidate.local?.name === local) : undefined
    if (specifier) found = { source: `${source?.value}`, name: `${specifier.imported?.name}` }
  })
  return found
}

/** Whether a parameter or a declared variable is this name, or takes it out of an object or a list. */
function binds(pattern: SyntaxNode | null | undefined, name?: string): boolean {
  if (!pattern || pattern.type === 'Identifier') return !!pattern && pattern.name === name
  const { properties = [], elements = [], left, argument } = pattern
  const inner = [
    ...properties,
    ...elements,
    left,
    argument,
    pattern.type === 'Property' ? (pattern.value as SyntaxNode) : undefined,
  ]
  return inner.some((node) => binds(node, name))
}

/** Whether a function or a block has its own variable of this name. */
const declares = ({ params = [], body }: SyntaxNode, name?: string): boolean =>
  [...params, ...(Array.isArray(body) ? body : []).flatMap(({ declarations = [] }) => declarations)].some((node) =>
    binds(node.id ?? node, name),
  )

/** Rewrites each `t.key(…)` in `scope`, and says whether `t` is also used in some other way. */
function rewriteCalls(
  output: MagicString,
  scope: SyntaxNode,
  variable: SyntaxNode,
  { name, texts }: Namespace,
  file: string,
): boolean {
  let usedOtherwise = false
  walk(scope, (node, ancestors) => {
    const [parent, call] = ancestors
    if (node.type !== 'Identifier' || node.name !== variable.name || node.start === variable.start) return
    const isName =
      !parent?.computed &&
      (parent?.property === node || (parent?.key === node && (parent.value as SyntaxNode)?.start !== node.start))
    if (isName || ancestors.some((ancestor) => ancestor !== scope && declares(ancestor, node.name))) return
    const key = parent?.object === node && !parent.computed && call?.callee === parent && parent.property?.name
    if (!key) {
      usedOtherwise = true
      return
    }
    if (!Object.hasOwn(texts, key)) throw new UserError(`${file}: ${unknown('message', key, Object.keys(texts))}`)
    const [parameters] = call.arguments ?? []
    output.update(
      call.start,
      parameters?.start ?? call.end,
      `__message(${placeholder(`${name}.${key}`)}${parameters ? ', ' : ')'}`,
    )
  })
  return usedOtherwise
}

/** Compiles `useMessages` away: keys become placeholders for indices, and the texts leave the code. */
export const compileMessages = (): Plugin => ({
  name: 'compile-messages',
  enforce: 'pre',
  // No text is formatted by the kit's own translator any more, so its parser stays out.
  load: { filter: { id: /i18n\/create-format\.ts$/ }, handler: () => 'export const createFormat = () => {}' },
  transform: {
    filter: { id: /\.[jt]sx?$/, code: 'useMessages(' },
    async handler(code, file) {
      const tree = parse(code, file)
      const uses: { node: SyntaxNode; ancestors: SyntaxNode[] }[] = []
      walk(tree, (node, ancestors) => isCallOf(node, 'useMessages') && uses.push({ node, ancestors }))
      if (!uses.length) return

      const output = new MagicString(code)
      for (const { node, ancestors } of uses) {
        const local = `${node.arguments?.[0]?.name}`
        const imported = importOf(tree, local)
        const source = imported && (await this.resolve(imported.source, file))?.id
        const namespace = source
          ? declaredNamespaces(parseFile(source), source).get(imported.name)
          : declaredNamespaces(tree, file).get(local)
        if (!namespace)
          throw new UserError(
            `${file}: give useMessages a constant from defineMessages, imported from the file that declares it.`,
          )

        const [declarator, , scope] = ancestors
        const variable =
          declarator?.type === 'VariableDeclarator' && declarator.id?.type === 'Identifier' && declarator.id
        const keepsKeys = !variable || !scope || rewriteCalls(output, scope, variable, namespace, file)
        const indices = Object.keys(namespace.texts).map(
          (key) => `${JSON.stringify(key)}: ${placeholder(`${namespace.name}.${key}`)}`,
        )
        output.update(node.start, node.end, keepsKeys ? `__keyedMessages({ ${indices} })` : 'undefined')
      }
      const runtime = JSON.stringify(join(CONSOLE_SOURCE, 'app/compiled-messages.ts'))
      output.append(`\nimport { message as __message, keyedMessages as __keyedMessages } from ${runtime}\n`)
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) }
    },
  },
})
