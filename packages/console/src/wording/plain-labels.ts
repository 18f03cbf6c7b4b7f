import { join } from 'node:path'
import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import { type ESTree, normalizePath, type Plugin } from 'vite'
import type { Brand } from '../brand/brand'
import { placeholder } from '../firmware/compile-messages'
import { parse } from '../firmware/syntax'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'

/** Labels that read the same in every language stand in the code. In plain wording, these messages take their place. */
const PLAIN_LABELS = new Map([
  ['SSID', 'wifi.ssid'],
  ['2.4G', 'screens.wifi2'],
  ['5.8G', 'screens.wifi5'],
  ['WAN', 'dashboard.internet'],
])

/** In these features, "WAN" is the cable as opposed to the modem. */
const ABOUT_THE_CABLE = /\/features\/(wan|dashboard)\//

const messageFor = (label: unknown, file: string): string | undefined =>
  label === 'WAN' && ABOUT_THE_CABLE.test(file) ? 'screens.wan' : PLAIN_LABELS.get(`${label}`)

function replaceLabel(output: MagicString, label: ESTree.Node, parent: ESTree.Node | null, id: string): void {
  const call = `__plainLabel(${placeholder(id)})`
  if (parent?.type === 'ArrayExpression') {
    // A list of choices may be made when its module loads, before the texts have.
    const index = parent.elements.findIndex((element) => element?.start === label.start)
    output.prependRight(parent.start, 'Object.defineProperty(')
    output.appendLeft(parent.end, `, ${index}, { get: () => ${call} })`)
    output.update(label.start, label.end, '0')
  } else output.update(label.start, label.end, parent?.type === 'JSXAttribute' ? `{${call}}` : call)
}

/** A component's code, with messages for its labels. */
export function withPlainLabels(code: string, file: string): MagicString {
  const output = new MagicString(code)
  walk(parse(code, file), {
    enter(node, parent) {
      const id = node.type === 'Literal' && parent?.type !== 'TSLiteralType' && messageFor(node.value, file)
      if (id) replaceLabel(output, node, parent, id)
    },
  })
  const runtime = JSON.stringify(join(CONSOLE_SOURCE, 'app/compiled-messages.ts'))
  return output.hasChanged() ? output.append(`\nimport { message as __plainLabel } from ${runtime}\n`) : output
}

/** Any other brand's code stays as it is, and so has no text for these labels. */
export const plainLabels = (context: { brand: Pick<Brand, 'wording'> }): Plugin => ({
  name: 'plain-labels',
  enforce: 'pre',
  transform: {
    filter: { id: /\/features\/.*\.tsx$/, code: [...PLAIN_LABELS.keys()] },
    handler(code, file) {
      if (context.brand.wording !== 'plain' || !file.startsWith(normalizePath(KIT_SOURCE))) return
      const output = withPlainLabels(code, file)
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) }
    },
  },
})
