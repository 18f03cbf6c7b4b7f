import { join } from 'node:path'
import MagicString from 'magic-string'
import type { Plugin } from 'vite'
import { CONSOLE_SOURCE } from '../paths'
import { UserError, unknown } from '../user-error'
import { declaredNamespaces, type Namespace, parseFile } from './catalogue'
import { findTranslators, type TranslatorUse } from './find-translators'
import { nameOf, parse } from './syntax'

/** Unlike anything in a library, where strings such as "@@iterator" are common. */
export const MESSAGE_MARK = '@@console-message:'

/** Stands for a message's index until tree shaking has shown which messages are left. */
export const placeholder = (id: string): string => JSON.stringify(MESSAGE_MARK + id)

export const PLACEHOLDER = new RegExp(`(["'\`])${MESSAGE_MARK}(.+?)\\1`, 'g')

function rewrite(output: MagicString, use: TranslatorUse, { name, texts }: Namespace, file: string): void {
  for (const { key, call } of use.calls) {
    if (!Object.hasOwn(texts, key)) throw new UserError(`${file}: ${unknown('message', key, Object.keys(texts))}`)
    const [parameters] = call.arguments
    const opening = `__message(${placeholder(`${name}.${key}`)}`
    if (parameters) output.update(call.start, parameters.start, `${opening}, `)
    else output.update(call.start, call.end, `${opening})`)
  }
  const indices = Object.keys(texts).map((key) => `${JSON.stringify(key)}: ${placeholder(`${name}.${key}`)}`)
  output.update(use.hook.start, use.hook.end, use.escapes ? `__keyedMessages({ ${indices} })` : 'undefined')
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
      const uses = findTranslators(tree)
      if (!uses.length) return

      const namespaceOf = async ({ messages }: TranslatorUse): Promise<Namespace | undefined> => {
        if (messages?.type === 'Variable') return declaredNamespaces(tree, file).get(messages.node.name)
        if (messages?.type !== 'Import' || messages.node.type !== 'ImportSpecifier') return undefined
        const source = await this.resolve(messages.importNode.source.value, file)
        if (!source) return undefined
        return declaredNamespaces(parseFile(source.id), source.id).get(`${nameOf(messages.node.imported)}`)
      }

      const output = new MagicString(code)
      for (const use of uses) {
        const namespace = await namespaceOf(use)
        if (!namespace)
          throw new UserError(
            `${file}: give useMessages a constant from defineMessages, imported from the file that declares it.`,
          )
        rewrite(output, use, namespace, file)
      }
      const runtime = JSON.stringify(join(CONSOLE_SOURCE, 'app/compiled-messages.ts'))
      output.append(`\nimport { message as __message, keyedMessages as __keyedMessages } from ${runtime}\n`)
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) }
    },
  },
})
