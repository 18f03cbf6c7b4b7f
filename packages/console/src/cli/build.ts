import { relative } from 'node:path'
import type { BackendName } from '../brand/backends'
import { type LoadedBrand, loadBrand } from '../brand/load-brand'
import { menuWarnings } from '../brand/menu-warnings'
import { readMenuFile } from '../brand/text-file'
import { compileFirmware, type Firmware } from '../firmware/compile-firmware'
import { type GzippedFirmware, gzipFiles } from '../firmware/gzip-files'
import { packBytes } from '../firmware/pack-bytes'
import { savingsOf } from '../firmware/savings'
import { formatReport, line, sizeReport } from '../firmware/size-report'
import { checkOutput, writeFirmware } from '../firmware/write-firmware'
import { reportRoles } from '../openwrt-package/role-report'
import { UserError } from '../user-error'

export interface BuildOptions {
  out: string
  backend?: BackendName
  gzip?: boolean
  menu?: string
}

/** The text of the file that `--menu` names, with a warning for each thing in it that the brand does not know. */
export function readCheckedMenu(brand: LoadedBrand, menu?: string): string | undefined {
  const menuFile = menu && readMenuFile(menu)
  for (const warning of menuFile ? menuWarnings(brand, menuFile) : []) console.warn(`${menu}: ${warning}`)
  return menuFile
}

export function warnOfUntranslated({ untranslated }: Pick<Firmware, 'untranslated'>): void {
  for (const [language, ids] of untranslated) {
    if (ids.length)
      console.warn(`${language}: ${ids.length} texts are missing, and fall back on English: ${ids.join(', ')}`)
  }
}

/** Compiles a brand and prints its size. It fails over budget. */
export async function compileWithinBudget(brand: LoadedBrand, menu?: string): Promise<GzippedFirmware> {
  const menuFile = readCheckedMenu(brand, menu)
  const firmware = await gzipFiles(await compileFirmware(brand, { menuFile }))
  console.log(`${brand.name}\n${formatReport(firmware, brand.budgetBytes)}`)
  for (const [pack, bytes] of packBytes(brand, firmware)) console.log(line(`Of that, the pack ${pack}: about`, bytes))
  warnOfUntranslated(firmware)
  if (brand.backend === 'openwrt') reportRoles(brand, firmware.features)

  const excess = sizeReport(firmware).total - brand.budgetBytes + 1
  if (excess > 0) {
    console.log('Over budget. Measuring what could be left out…')
    const savings = await savingsOf(brand, firmware, menuFile)
    throw new UserError(
      [
        `The image is ${excess} bytes over its budget. Omit screens, packs or languages, use smaller logos, or raise budgetBytes.`,
        ...savings.map(([name, bytes]) => `${line(`Without ${name}`, bytes)} less`),
      ].join('\n'),
    )
  }
  return firmware
}

/** Builds a brand folder into `out`. Nothing is written when it is over budget. */
export async function buildBrand(folder: string, { out, backend, gzip, menu }: BuildOptions): Promise<void> {
  const brand = await loadBrand(folder, backend)
  checkOutput(out)
  const notices = writeFirmware(await compileWithinBudget(brand, menu), out, { gzip })
  console.log(`Wrote ${relative('.', out) || '.'} and ${relative('.', notices)}`)
}
