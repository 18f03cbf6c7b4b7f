import { buildStockBrand, STOCK_BRANDS } from './stock-brands'

const named = process.argv.slice(2)
for (const name of named.length ? named : STOCK_BRANDS) await buildStockBrand(name)
