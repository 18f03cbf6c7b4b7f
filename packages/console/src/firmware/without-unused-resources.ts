import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import { type ESTree, normalizePath, type Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import type { BoundFeature } from '../features/bindings'
import { checkFilesOf } from '../features/checks'
import type { Selection } from '../features/selection'
import { isCallOf, nameOf, parse } from './syntax'

/** The resources that stay in a file of bindings or of checks, if the image holds its feature only in part. */
function keptIn(file: string, { inPart }: Selection): readonly string[] | undefined {
  const filesOf = (feature: BoundFeature) => [feature.bindingFile ?? [], checkFilesOf([feature])].flat()
  return [...inPart].find(([feature]) => filesOf(feature).map(normalizePath).includes(file))?.[1]
}

function withOnly(kept: readonly string[], code: string, file: string): string {
  const output = new MagicString(code)
  const isUnused = (name: ESTree.Node | undefined) => !kept.includes(`${nameOf(name)}`)
  walk(parse(code, file), {
    enter(node) {
      if (isCallOf(node, 'defineCheck') && isUnused(node.arguments[0])) output.update(node.start, node.end, '...[]')
      if (node.type !== 'VariableDeclarator' || nameOf(node.id) !== 'bindings') return
      for (const entry of node.init?.type === 'ObjectExpression' ? node.init.properties : [])
        if (entry.type === 'Property' && isUnused(entry.key)) output.update(entry.start, entry.end, '...{}')
    },
  })
  return output.toString()
}

/** Drops the bindings and checks of the resources that no pack `uses`, from features that are there for nothing else. */
export const withoutUnusedResources = (context: { brand: LoadedBrand }): Plugin => ({
  name: 'without-unused-resources',
  enforce: 'pre',
  transform: {
    filter: { id: /\/(webapi|openwrt|checks)\.ts$/ },
    handler(code, file) {
      const kept = keptIn(file, context.brand.selection)
      return kept && { code: withOnly(kept, code, file), map: null }
    },
  },
})
