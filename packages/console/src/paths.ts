import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const require = createRequire(import.meta.url)

export const packageRoot = (name: string): string => dirname(require.resolve(`${name}/package.json`))

/** The firmware is compiled from the source that both packages ship. */
export const CONSOLE_SOURCE = join(packageRoot('@router/console'), 'src')
export const KIT_SOURCE = join(packageRoot('@router/console-kit'), 'src')
