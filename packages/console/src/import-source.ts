import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Alias, runnerImport } from 'vite'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from './paths'
import { UserError } from './user-error'

/** A brand folder gets our packages from us, so it works wherever it lies. */
export const sourceAliases = (): Alias[] => [
  { find: /^@router\/console-kit$/, replacement: join(KIT_SOURCE, 'index.ts') },
  { find: /^@router\/console-kit\/(\w+)$/, replacement: join(KIT_SOURCE, '$1.ts') },
  { find: /^@router\/console$/, replacement: join(CONSOLE_SOURCE, 'index.ts') },
  { find: /^@router\/simulator$/, replacement: join(packageRoot('@router/simulator'), 'src/index.ts') },
]

/** Runs a TypeScript file in this process. */
export async function importSource<Module>(file: string): Promise<Module> {
  const { NODE_ENV } = process.env
  try {
    const config = { root: dirname(file), logLevel: 'silent', resolve: { alias: sourceAliases() } } as const
    return (await runnerImport<Module>(pathToFileURL(file).href, config)).module
  } catch (error) {
    throw new UserError(`${file} could not be loaded: ${(error as Error).message}`)
  } finally {
    // Vite sets it, and a later build would then be a development one.
    if (NODE_ENV === undefined) delete process.env.NODE_ENV
    else process.env.NODE_ENV = NODE_ENV
  }
}
