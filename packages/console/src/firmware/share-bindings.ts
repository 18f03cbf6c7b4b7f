import MagicString from 'magic-string'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { nameOf, parse } from './syntax'

const LIST = '__shared'

/** What a node assigns to, if anything. */
function targetOf(node: ESTree.Node): ESTree.Node | undefined {
  if (node.type === 'UpdateExpression') return node.argument
  const assigns =
    node.type === 'AssignmentExpression' || node.type === 'ForInStatement' || node.type === 'ForOfStatement'
  return assigns ? node.left : undefined
}

/** Every name that may get another value. A local of the same name counts too, which only costs bytes. */
export function reassignedNames(tree: ESTree.Program): Set<string> {
  const names = new Set<string>()
  walk(tree, {
    enter(node) {
      const target = targetOf(node)
      if (!target) return
      walk(target, {
        enter(part) {
          if (part.type === 'MemberExpression') this.skip()
          if (part.type === 'Identifier') names.add(part.name)
        },
      })
    },
  })
  return names
}

/**
 * Hands the entry's bindings to the lazy chunk as one array, which is much shorter than two lists of `a as b`.
 * The lazy chunk runs after the entry has ended, so only a binding that is assigned again must stay an export.
 * The lazy chunk must be the entry's only importer, and import nothing else.
 */
export function shareBindings(entry: string, lazy: string): [entry: string, lazy: string] {
  const entryTree = parse(entry, 'entry.js')
  const exported = entryTree.body.findLast((node) => node.type === 'ExportNamedDeclaration')
  const imported = parse(lazy, 'lazy.js').body.find((node) => node.type === 'ImportDeclaration')
  if (!exported || !imported) return [entry, lazy]

  const inEntry = new Map(exported.specifiers.map((pair) => [nameOf(pair.exported), `${nameOf(pair.local)}`]))
  const bindings = imported.specifiers.map((specifier) => {
    const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : undefined
    return { name, theirs: inEntry.get(name), ours: specifier.local.name }
  })
  if (bindings.some(({ theirs }) => !theirs)) return [entry, lazy]

  const reassigned = reassignedNames(entryTree)
  const live = bindings.filter(({ theirs }) => reassigned.has(`${theirs}`))
  const fixed = bindings.filter((binding) => !live.includes(binding))
  const exports = `export { ${live.map(({ name, theirs }) => `${theirs} as ${name}`)} };`
  const imports = [LIST, ...live.map(({ name, ours }) => `${name} as ${ours}`)]
  return [
    `${new MagicString(entry).update(exported.start, exported.end, exports)}
export const ${LIST} = [${fixed.map(({ theirs }) => theirs)}];`,
    `${new MagicString(lazy).update(
      imported.start,
      imported.end,
      `import { ${imports} } from ${imported.source.raw}; var [${fixed.map(({ ours }) => ours)}] = ${LIST};`,
    )}`,
  ]
}
