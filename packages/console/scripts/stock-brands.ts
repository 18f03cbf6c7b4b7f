import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buildBrand } from '../src/cli/build'

const ROOT = resolve(import.meta.dirname, '../../..')

export const STOCK_BRANDS = readdirSync(join(ROOT, 'themes'))

/** Builds one of `themes/` into `dist/firmware/`, and gives that folder. */
export async function buildStockBrand(name: string): Promise<string> {
  const out = join(ROOT, 'dist/firmware', name)
  await buildBrand(join(ROOT, 'themes', name), { out })
  return out
}
