import type { Browser } from '@playwright/test'
import type { Brand } from '../src/brand/brand'
import type { Firmware } from '../src/firmware/compile-firmware'
import type { Runtime } from '../src/firmware/vite-config'

/** A change to a stock brand. */
export interface BuildVariant extends Partial<Pick<Brand, 'languages' | 'chart'>> {
  runtime?: Runtime
}

/** What each part of the benchmark gets. */
export interface Bench {
  browser: Browser
  runs: number
  brands: string[]
  /** Builds a stock brand, by default the first. Each variant is built once. */
  build(brand?: string, variant?: BuildVariant): Promise<Firmware>
}

/** Gives a table whose first row is its head. */
export type Part = (bench: Bench) => Promise<string[][]>
