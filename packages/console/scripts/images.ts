import { resolve } from 'node:path'
import type { BackendName } from '../src/brand/backends'

export const ROOT = resolve(import.meta.dirname, '../../..')

/** The examples that the browser tests and the lab use, by the name of their image. */
export const EXAMPLE_BRANDS: Readonly<Record<string, string>> = { haven: 'examples/owner' }

/** The folder into which `npm run build` writes a brand. An absolute path stands for itself. */
export function imageOf(name: string, backend: BackendName): string {
  const stock = backend === 'openwrt' ? 'openwrt' : 'firmware'
  return resolve(ROOT, 'dist', name in EXAMPLE_BRANDS ? 'examples' : stock, name)
}
