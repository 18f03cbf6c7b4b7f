import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { BackendName } from '../src/brand/backends'
import { buildBrand } from '../src/cli/build'
import { buildDemo } from '../src/cli/demo'
import { EXAMPLE_BRANDS, imageOf, ROOT } from './images'

export const STOCK_BRANDS = readdirSync(join(ROOT, 'themes'))

export const folderOf = (name: string): string => join(ROOT, EXAMPLE_BRANDS[name] ?? join('themes', name))

/** Builds one of these brands into `dist/firmware/`, or for OpenWrt into `dist/openwrt/`, and gives that folder. */
export async function buildStockBrand(name: string, backend: BackendName = 'webapi'): Promise<string> {
  const out = imageOf(name, backend)
  await buildBrand(folderOf(name), { out, backend })
  return out
}

/** Builds the demo of one of `themes/` into `dist/demo/`, on the brand's own back end. */
export const buildStockDemo = (name: string): Promise<void> =>
  buildDemo(folderOf(name), { out: join(ROOT, 'dist/demo', name) })
