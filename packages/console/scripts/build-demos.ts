import { buildStockDemo, STOCK_BRANDS } from './stock-brands'

const named = process.argv.slice(2)
const stray = named.find((name) => !STOCK_BRANDS.includes(name))
if (stray) throw new Error(`"${stray}" is not a folder of themes/.`)
for (const name of named.length ? named : STOCK_BRANDS) await buildStockDemo(name)
