import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Alias, type Plugin, runnerImport } from 'vite'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from './paths'
import { UserError } from './user-error'

/** The kit's entries that have a file of their own, as `chart|device`. */
const ownEntries = (): string =>
  readdirSync(KIT_SOURCE)
    .flatMap((file) => /^\w+(?=\.ts$)/.exec(file) ?? [])
    .join('|')

/** A brand folder gets our packages from us, so it works wherever it lies. */
export const sourceAliases = (): Alias[] => [
  { find: new RegExp(`^@router/console-kit/(${ownEntries()})$`), replacement: join(KIT_SOURCE, '$1.ts') },
  // The subpath of a component must share its contexts with the main entry.
  { find: /^@router\/console-kit(\/[\w-]+)?$/, replacement: join(KIT_SOURCE, 'index.ts') },
  { find: /^@router\/console-kit\/(features\/[\w-]+)$/, replacement: join(KIT_SOURCE, '$1/index.ts') },
  { find: /^@router\/console-kit\/(features\/[\w-]+\/device)$/, replacement: join(KIT_SOURCE, '$1.ts') },
  { find: /^@router\/console$/, replacement: join(CONSOLE_SOURCE, 'index.ts') },
  { find: /^@router\/simulator$/, replacement: join(packageRoot('@router/simulator'), 'src/index.ts') },
]

async function run<Module>(id: string, label: string, root: string, plugins?: Plugin[]): Promise<Module> {
  // Vite reads every path as a URL.
  const [mark] = /[#?]/.exec(root) ?? []
  if (mark)
    throw new UserError(`${root} has a "${mark}" in its path, which the bundler cannot read. Rename that folder.`)
  const { NODE_ENV } = process.env
  try {
    return (await runnerImport<Module>(id, { root, plugins, logLevel: 'silent', resolve: { alias: sourceAliases() } }))
      .module
  } catch (error) {
    throw new UserError(`${label} could not be loaded: ${(error as Error).message}`)
  } finally {
    // Vite sets it, and a later build would then be a development one.
    if (NODE_ENV === undefined) delete process.env.NODE_ENV
    else process.env.NODE_ENV = NODE_ENV
  }
}

/** Runs a TypeScript file in this process. */
export const importSource = <Module>(file: string, plugins?: Plugin[]): Promise<Module> =>
  run(pathToFileURL(file).href, file, dirname(file), plugins)

/** Runs several at once, so that what they share is compiled only once. */
export async function importSources<Module>(files: readonly string[]): Promise<Map<string, Module>> {
  const [first] = files
  if (!first) return new Map()
  const id = 'virtual:sources'
  const code = files.map((file, index) => `export * as module${index} from ${JSON.stringify(file)}`).join('\n')
  const plugin: Plugin = {
    name: 'sources',
    resolveId: (wanted) => (wanted === id ? `\0${id}` : undefined),
    load: (wanted) => (wanted === `\0${id}` ? code : undefined),
  }
  const modules = await run<Record<string, Module>>(
    id,
    files.length > 3 ? 'The bindings' : files.join(', '),
    dirname(first),
    [plugin],
  )
  return new Map(files.map((file, index) => [file, modules[`module${index}`] as Module]))
}
