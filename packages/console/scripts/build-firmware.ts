import { join } from 'node:path'
import { BACKENDS } from '../src/brand/backends'
import type { Brand } from '../src/brand/brand'
import { importSource } from '../src/import-source'
import { EXAMPLE_BRANDS } from './images'
import { buildStockBrand, folderOf, STOCK_BRANDS } from './stock-brands'

/** Arguments narrow the brands, the back ends, or both. */
function chosen<Name extends string>(all: readonly Name[]): readonly Name[] {
  const named = all.filter((name) => process.argv.slice(2).includes(name))
  return named.length ? named : all
}

const brands = [...STOCK_BRANDS, ...Object.keys(EXAMPLE_BRANDS)]
const stray = process.argv.slice(2).find((name) => ![...brands, ...BACKENDS].includes(name))
if (stray) throw new Error(`"${stray}" is neither a back end nor one of the brands: ${brands.join(', ')}.`)
for (const name of chosen(brands)) {
  // A brand that names its back end has packs that only this one serves.
  const { default: brand } = await importSource<{ default: Brand }>(join(folderOf(name), 'brand.ts'))
  for (const backend of chosen(BACKENDS))
    if ((brand.backend ?? backend) === backend) await buildStockBrand(name, backend)
}
