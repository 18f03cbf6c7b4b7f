import { join } from 'node:path'
import type { Binding, Operation } from '@router/console-kit/webapi'
import { bindKit } from '../features/bindings'
import { importSource } from '../import-source'
import { KIT_SOURCE } from '../paths'

/** What a binding sends, as data. */
export type Table = Omit<Binding<unknown>, 'connect'>

export interface StockWire {
  /** By resource id. */
  bindings: Record<string, Table>
  operations: Operation[]
}

/** A table and all the tables that it is made of. */
export const tablesOf = (table: Table): Table[] => [
  table,
  ...(table.parts ?? []).flatMap((part) => (part && !('name' in part) ? tablesOf(part) : [])),
]

export const operationsOf = (table: Table): Operation[] =>
  tablesOf(table).flatMap(({ read, write, parts = [] }) =>
    [read, write, ...parts].filter((part): part is Operation => !!part && 'name' in part),
  )

let loaded: Promise<StockWire> | undefined

/** The tables of the kit's features. */
export function loadWire(): Promise<StockWire> {
  loaded ??= Promise.all([
    bindKit('webapi'),
    importSource<{ sessionOperations: Record<string, Operation> }>(join(KIT_SOURCE, 'backends/webapi/backend.ts')),
  ]).then(([features, { sessionOperations }]) => {
    const bindings: StockWire['bindings'] = Object.assign({}, ...features.map((feature) => feature.bindings))
    return {
      bindings,
      operations: [...Object.values(sessionOperations), ...Object.values(bindings).flatMap(operationsOf)],
    }
  })
  return loaded
}
