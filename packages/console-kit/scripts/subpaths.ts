import { readFileSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { type Plugin, parseAst } from 'vite'

interface Reexport {
  name: string
  isType: boolean
  /** The module that declares it, from `src` and without its extension. */
  module: string
}

/** What a file of re-exports offers. `/device` brings no styles, so its names need no subpaths. */
function reexportsOf(source: string, file: string): Reexport[] {
  const { body } = parseAst(readFileSync(join(source, `${file}.ts`), 'utf8'), { lang: 'ts' })
  return body.flatMap((statement) => {
    if (!('exportKind' in statement && 'source' in statement && statement.source)) return []
    const module = posix.join(dirname(file), statement.source.value)
    if (statement.type === 'ExportAllDeclaration') return module === 'device' ? [] : reexportsOf(source, module)
    return statement.specifiers.map(({ exported, exportKind }) => ({
      name: exported.type === 'Identifier' ? exported.name : exported.value,
      isType: [statement.exportKind, exportKind].includes('type'),
      module,
    }))
  })
}

const kebabCase = (name: string): string => name.replace(/(?<=[a-z\d])[A-Z]/g, '-$&').toLowerCase()

/** The script and the declarations of each subpath: `signal-bars` has `SignalBars` and `SignalBarsProps`. */
function subpathFiles(root: string): [fileName: string, source: string][] {
  const { exports: entries } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const all = reexportsOf(join(root, 'src'), 'index')
  return all
    .filter(({ isType }) => !isType)
    .flatMap(({ name, module }) => {
      const subpath = kebabCase(name)
      if (`./${subpath}` in entries) throw new Error(`The entry "./${subpath}" would hide the subpath of ${name}.`)
      const props = all.filter((other) => other.name === `${name}Props`).map((other) => `type ${other.name}`)
      return [
        [`subpaths/${subpath}.js`, `export { ${name} } from "../${module}.js";\n`],
        [`subpaths/${subpath}.d.ts`, `export { ${[name, ...props].join(', ')} } from "../types/index.js";\n`],
      ]
    })
}

/**
 * Gives each component and hook of the main entry a module of its own. Through the main entry, esbuild keeps every
 * stylesheet, and webpack sends every client component that a server component could have reached.
 */
export const subpaths = (root: string): Plugin => ({
  name: 'subpaths',
  generateBundle() {
    for (const [fileName, source] of subpathFiles(root)) this.emitFile({ type: 'asset', fileName, source })
  },
})
