// Prints the tables of docs/performance.md. Nothing here passes or fails.
import { cpus, loadavg } from 'node:os'
import { resolve } from 'node:path'
import { chromium } from '@playwright/test'
import { Argument, Command, Option } from 'commander'
import { chromiumOptions } from '../scripts/chromium'
import { loadBrand } from '../src/brand/load-brand'
import { compileFirmware, type Firmware } from '../src/firmware/compile-firmware'
import type { Bench, BuildVariant, Part } from './bench'
import { printTable } from './figures'
import { fleet } from './fleet'
import { idle, soak } from './idle-home'
import { limits } from './limits'
import { lists } from './lists'
import { speed } from './speed'

const PARTS: Record<string, Part> = { speed, idle, lists, limits, soak, fleet }

// The stock brands for webapi, whose simulator the parts use.
const BRANDS = ['aurora', 'basalt']

const builds = new Map<string, Firmware>()

async function build(name = `${BRANDS[0]}`, variant: BuildVariant = {}): Promise<Firmware> {
  const key = JSON.stringify([name, variant])
  const { runtime, ...options } = variant
  const brand = { ...(await loadBrand(resolve(import.meta.dirname, '../../../themes', name))), ...options }
  const firmware = builds.get(key) ?? (await compileFirmware(brand, { runtime }))
  builds.set(key, firmware)
  return firmware
}

await new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'the default is all').choices(Object.keys(PARTS)))
  .addOption(new Option('--runs <count>', 'a time is the median of so many').choices(['1', '3', '5', '9']).default('5'))
  .action(async (parts: string[], { runs }: { runs: string }) => {
    const browser = await chromium.launch(chromiumOptions())
    const bench: Bench = { browser, runs: Number(runs), brands: BRANDS, build }
    const machine = `${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]?.toFixed(1)}`
    console.log(`Chromium ${browser.version()} on ${machine}; medians of ${runs}`)
    try {
      for (const [name, part] of Object.entries(PARTS))
        if (!parts.length || parts.includes(name)) printTable(await part(bench))
    } finally {
      await browser.close()
    }
    console.log(`\nThat took ${Math.round(process.uptime())} s.`)
  })
  .parseAsync()
