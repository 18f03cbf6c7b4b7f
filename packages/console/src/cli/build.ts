import { relative } from 'node:path'
import { loadBrand } from '../brand/load-brand'
import { menuWarnings } from '../brand/menu-warnings'
import { readMenuFile } from '../brand/text-file'
import { compileFirmware } from '../firmware/compile-firmware'
import { formatReport, sizeReport } from '../firmware/size-report'
import { checkOutput, writeFirmware } from '../firmware/write-firmware'
import { UserError } from '../user-error'

export interface BuildOptions {
  out: string
  gzip?: boolean
  menu?: string
}

/** Builds a brand folder into `out` and prints its size. Nothing is written when it is over budget. */
export async function buildBrand(folder: string, { out, gzip, menu }: BuildOptions): Promise<void> {
  const brand = await loadBrand(folder)
  const menuFile = menu && readMenuFile(menu)
  for (const warning of menuFile ? menuWarnings(brand, menuFile) : []) console.warn(`${menu}: ${warning}`)
  checkOutput(out)
  const firmware = await compileFirmware(brand, { menuFile })
  console.log(`${brand.name}\n${formatReport(firmware, brand.budgetBytes)}`)
  for (const [language, ids] of firmware.untranslated) {
    if (ids.length)
      console.warn(`${language}: ${ids.length} texts are missing, and fall back on English: ${ids.join(', ')}`)
  }

  const excess = sizeReport(firmware).total - brand.budgetBytes + 1
  if (excess > 0) {
    throw new UserError(
      `The image is ${excess} bytes over its budget. Omit screens or languages, use smaller logos, or raise budgetBytes.`,
    )
  }
  const notices = writeFirmware(firmware, out, { gzip })
  console.log(`Wrote ${relative('.', out) || '.'} and ${relative('.', notices)}`)
}
