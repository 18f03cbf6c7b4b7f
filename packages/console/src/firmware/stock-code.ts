import { normalizePath, type Rolldown } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { isCardFile } from '../features/cards'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'

const STOCK_LIBRARY =
  /\/node_modules\/(preact|@preact\/compat|nanostores|@nanostores\/react|wouter|regexparam|lean-qr|frappe-charts)\//

export const isOurs = (id: string): boolean =>
  [KIT_SOURCE, CONSOLE_SOURCE].some((folder) => id.startsWith(`${normalizePath(folder)}/`))

/** Whether a brand has components without a manifest, which could not say what they use. */
export const hasFreeCode = ({ pages, slots, home }: LoadedBrand): boolean =>
  !!(pages?.length || slots || home?.some(isCardFile))

/** Known before any bundle, unlike `isAllStock`. */
export const hasOwnCode = (brand: LoadedBrand): boolean =>
  hasFreeCode(brand) || brand.selection.features.some(({ own }) => own)

/** The code that each module contributed, by its id. */
export const modulesOf = (chunks: readonly Rolldown.OutputChunk[]): Map<string, string> =>
  new Map(chunks.flatMap(({ modules }) => Object.entries(modules).map(([id, { code }]) => [id, code ?? ''] as const)))

/** A brand's own code could do anything with an object, a library or a token, so several savings need there to be none. */
export const isAllStock = (modules: Map<string, string>): boolean =>
  [...modules.keys()].every((id) => isOurs(id) || id.startsWith('\0') || STOCK_LIBRARY.test(id))
