import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PluginOption } from 'vite'
import dts from 'vite-plugin-dts'

/** Whether an import stays an import: Node's own modules, and whatever the package depends on. */
export function isDependency(root: string, bundled: string[] = []): (id: string) => boolean {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const names = Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !bundled.includes(name))
  return (id) => id.startsWith('node:') || names.some((name) => id === name || id.startsWith(`${name}/`))
}

/** Node's resolution wants the extension, and the name of an index file, which the source leaves out. */
const withFileNames = (declaration: string): string =>
  declaration
    .replace(/(import\(['"][./]*\.)(['"])/g, '$1/index$2')
    .replace(/(from |import\()(['"])(\.[^'"]+?)(?:\.js)?\2/g, '$1$2$3.js$2')

/** Writes `dist/types` for the given source files. */
export const declarations = (root: string, include: string[]): PluginOption =>
  dts({
    tsconfigPath: join(root, '../../tsconfig.json'),
    compilerOptions: {
      noEmit: false,
      // `npm run check` does the checking.
      noCheck: true,
      // Otherwise the order of an inferred union follows the order of the files, and so would the API reports.
      stableTypeOrdering: true,
      incremental: false,
      tsBuildInfoFile: undefined,
      customConditions: [],
      rootDir: join(root, 'src'),
    },
    include: include.map((pattern) => join(root, pattern)),
    exclude: ['**/*.test.*', '**/messages/{de,fr,zh}.ts', '**/node_modules'],
    entryRoot: join(root, 'src'),
    outDirs: join(root, 'dist/types'),
    beforeWriteFile: (filePath, content) =>
      /\.css\.d\.ts$/.test(filePath) ? false : { filePath, content: withFileNames(content) },
  })
