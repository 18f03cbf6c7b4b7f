import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'

/** A module that a package's `exports` offers. */
export interface Entry {
  /** As in `exports`, with any `*` filled in: `.` or `./locales/de`. */
  subpath: string
  /** The absolute path of its source. */
  source: string
  /** The absolute path of its built declarations. */
  types: string
}

interface Manifest {
  exports: Record<string, string | null | { 'router-source': string; types: string }>
}

/** The folders of the packages that we publish. */
export const packageFolders = (): string[] =>
  readdirSync(import.meta.dirname)
    .map((name) => join(import.meta.dirname, name))
    .filter((folder) => existsSync(join(folder, 'package.json')))

/** What the `*` of a pattern such as `./src/features/*.ts` can stand for. */
function wildcardValues(root: string, pattern: string): string[] {
  const [before = '', after = ''] = pattern.split('*')
  const folder = before.slice(0, before.lastIndexOf('/') + 1)
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => folder + name.replaceAll(sep, '/'))
    .filter((file) => file.startsWith(before) && file.endsWith(after) && !file.includes('.test.'))
    .map((file) => file.slice(before.length, file.length - after.length))
    .sort()
}

/** The entries of the package in a folder. Plain files are none, and nor are the subpaths of single components. */
export function entriesOf(root: string): Entry[] {
  const { exports }: Manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  return Object.entries(exports).flatMap(([subpath, target]) => {
    if (!target || typeof target === 'string') return []
    const source = target['router-source']
    // Those repeat names of the main entry, which is their one source.
    if (subpath.includes('*') && !source.includes('*')) return []
    const values = subpath.includes('*') ? wildcardValues(root, source) : ['']
    return values.map((value) => ({
      subpath: subpath.replace('*', value),
      source: join(root, source.replace('*', value)),
      types: join(root, target.types.replace('*', value)),
    }))
  })
}
