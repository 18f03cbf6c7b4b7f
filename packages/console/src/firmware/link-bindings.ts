import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { KIT_SOURCE } from '../paths'

/**
 * Hands each resource its own binding, so that an operation lands in the chunk of the screens that use it, and
 * leaves the image with them.
 */
export function linkBindings(backend: string): Plugin {
  const folder = join(KIT_SOURCE, 'backends', backend, 'subjects')
  const files = readdirSync(folder).filter((name) => !name.includes('.test.'))
  const subjects = new Map(
    files.flatMap((name) =>
      [...readFileSync(join(folder, name), 'utf8').matchAll(/^export const (\w+)/gm)].map(
        ([, id]) => [id, join(folder, name)] as const,
      ),
    ),
  )
  const model = normalizePath(join(KIT_SOURCE, 'model/'))

  return {
    name: 'link-bindings',
    enforce: 'pre',
    transform(code, file) {
      if (!file.startsWith(model)) return
      const imports: string[] = []
      const linked = code.replace(/\bid: '(\w+)'/g, (match, id) => {
        if (!subjects.has(id)) return match
        imports.push(`import { ${id} as __${id} } from ${JSON.stringify(subjects.get(id))}`)
        return `${match}, ${backend}: __${id}`
      })
      return { code: [linked, ...imports].join('\n'), map: null }
    },
  }
}
