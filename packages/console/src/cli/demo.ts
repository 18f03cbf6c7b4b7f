import { relative } from 'node:path'
import type { BackendName } from '../brand/backends'
import { loadBrand } from '../brand/load-brand'
import { compileDemo } from '../demo/compile-demo'
import { checkOutput, writeFirmware } from '../firmware/write-firmware'
import type { SimulatorChoice } from '../wire/brand-simulator'
import { readCheckedMenu, warnOfUntranslated } from './build'

export interface DemoCommandOptions extends SimulatorChoice {
  out: string
  backend?: BackendName
  menu?: string
}

/** Writes a brand's demo into `out`. It has no budget. */
export async function buildDemo(folder: string, { out, backend, menu, ...choice }: DemoCommandOptions): Promise<void> {
  const brand = await loadBrand(folder, backend)
  checkOutput(out, 'demo')
  const demo = await compileDemo(brand, { ...choice, menuFile: readCheckedMenu(brand, menu) })
  warnOfUntranslated(demo)
  const notices = writeFirmware({ ...demo, gzipped: new Map() }, out, { kind: 'demo' })
  console.log(`Wrote the demo of ${brand.name} to ${relative('.', out) || '.'}, and ${relative('.', notices)}`)
}
