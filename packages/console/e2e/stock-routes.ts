import { folderOf } from '../scripts/stock-brands'
import { loadBrand } from '../src/brand/load-brand'

// Loading a brand takes about a second, so a worker does it once.
const known = new Map<string, readonly string[]>()

/** The routes of a stock brand on OpenWrt. */
export async function routesOf(brand: string): Promise<string[]> {
  if (!known.has(brand)) {
    const { selection } = await loadBrand(folderOf(brand), 'openwrt')
    known.set(
      brand,
      selection.tabs.map(({ route }) => route),
    )
  }
  return [...known.get(brand)]
}
