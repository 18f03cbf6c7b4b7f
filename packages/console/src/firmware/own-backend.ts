import { join } from 'node:path'
import { KIT_SOURCE } from '../paths'
import type { BindingTables } from './binding-tables'

const literal = JSON.stringify

/** How the code of a brand's module makes its back end. */
export interface StockBackendCode {
  /** Declares `backend`, and exports `backendNotices`. */
  readonly stock: string
  /** Exports the `backendNotices` of a back end that says what its router lacks, or rolls changes back. */
  readonly notices: string
}

function baseCode({ entry, lazy }: BindingTables, { stock, notices }: StockBackendCode): string {
  const brought = [...entry, ...lazy].find((feature) => feature.brought)?.brought
  if (!brought) return stock
  const { lacks, rollback } = brought.backend
  return `
    import { backend } from ${literal(brought.file)}
    ${lacks || rollback ? notices : 'export const backendNotices = undefined'}
  `
}

/**
 * The code that exports an image's `backend`: the stock one or the brand's own, under its features' drivers. Those are
 * in the entry, since Home or a slot may read through them.
 */
export function backendCode(tables: BindingTables, code: StockBackendCode): string {
  const base = baseCode(tables, code)
  const files = [...tables.entry, ...tables.lazy].flatMap(({ driverFile }) => driverFile ?? [])
  if (!files.length) return `${base}\nexport { backend }`
  return `
    ${base}
    import { withDrivers } from ${literal(join(KIT_SOURCE, 'device/with-drivers.ts'))}
    ${files.map((file, index) => `import { drivers as drivers${index} } from ${literal(file)}`).join('\n')}
    const withOwnDrivers = withDrivers(backend, { ${files.map((_, index) => `...drivers${index}`)} })
    export { withOwnDrivers as backend }
  `
}
