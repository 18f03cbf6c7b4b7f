import { dirname } from 'node:path'
import type { ESTree } from 'vite'
import { fileOf } from '../features/manifests'
import { parseFile } from '../firmware/catalogue'
import { nameOf } from '../firmware/syntax'

/** What a brand's component is made of. */
export interface PageSources {
  /** Its file, and those that it imports by a relative path, however indirectly. */
  readonly files: ReadonlySet<string>
  /** The names that those files import, from anywhere. */
  readonly imported: ReadonlySet<string>
}

type Link = ESTree.ImportDeclaration | ESTree.ExportNamedDeclaration | ESTree.ExportAllDeclaration

const isLink = (node: ESTree.Node): node is Link => 'source' in node && !!node.source

function namesIn(link: Link): string[] {
  if (link.type === 'ExportAllDeclaration') return []
  if (link.type === 'ExportNamedDeclaration') return link.specifiers.map(({ local }) => `${nameOf(local)}`)
  return link.specifiers.flatMap((specifier) =>
    specifier.type === 'ImportSpecifier' && specifier.importKind !== 'type' ? `${nameOf(specifier.imported)}` : [],
  )
}

function scriptOf(importer: string, path = ''): string | undefined {
  if (!path.startsWith('.')) return undefined
  const file = fileOf(dirname(importer), path) ?? fileOf(dirname(importer), `${path}/index`)
  return file && /\.[jt]sx?$/.test(file) ? file : undefined
}

/** Reads a component's source, and runs none of it. */
export function sourcesOf(component: string): PageSources {
  const files = new Set([component])
  const imported = new Set<string>()
  // The loop also visits what it adds.
  for (const file of files) {
    const links = parseFile(file).body.filter(isLink)
    for (const link of links.filter((node) => !('importKind' in node && node.importKind === 'type'))) {
      for (const name of namesIn(link)) imported.add(name)
      const script = scriptOf(file, link.source?.value)
      if (script) files.add(script)
    }
  }
  return { files, imported }
}
