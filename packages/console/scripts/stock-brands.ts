import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { loadBrand } from '../src/brand/load-brand'
import { compileFirmware } from '../src/firmware/compile-firmware'
import { formatReport } from '../src/firmware/size-report'
import { writeFirmware } from '../src/firmware/write-firmware'

const ROOT = resolve(import.meta.dirname, '../../..')

export const STOCK_BRANDS = readdirSync(join(ROOT, 'themes'))

/** Builds one of `themes/` into `dist/firmware/`, and gives that folder. */
export async function buildStockBrand(name: string): Promise<string> {
  const out = join(ROOT, 'dist/firmware', name)
  const firmware = await compileFirmware(await loadBrand(join(ROOT, 'themes', name)))
  writeFirmware(firmware, out)
  console.log(`dist/firmware/${name}\n${formatReport(firmware, 100_000)}`)
  return out
}
