import { BACKENDS } from '../src/brand/backends'
import { buildStockBrand, STOCK_BRANDS } from './stock-brands'

/** Arguments narrow the brands, the back ends, or both. */
function chosen<Name extends string>(all: readonly Name[]): readonly Name[] {
  const named = all.filter((name) => process.argv.slice(2).includes(name))
  return named.length ? named : all
}

const stray = process.argv.slice(2).find((name) => ![...STOCK_BRANDS, ...BACKENDS].includes(name))
if (stray) throw new Error(`"${stray}" is neither a folder of themes/ nor a back end.`)
for (const backend of chosen(BACKENDS)) for (const name of chosen(STOCK_BRANDS)) await buildStockBrand(name, backend)
