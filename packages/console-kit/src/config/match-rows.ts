import type { Row } from '../model/resource'
import type { ConfigFields } from './config'
import { saysSame } from './write'

export type StoredRow = Row<ConfigFields>

/** A row of a config. */
export interface WantedRow {
  /** What it says, clean. Its key is always complete. */
  readonly fields: ConfigFields
  /** The router's row that it stands for. */
  readonly stored?: StoredRow
}

const agreeOn = (names: readonly string[], a: ConfigFields, b: ConfigFields) =>
  names.every((name) => saysSame(a[name], b[name]))

/** Pairs rows that say the same, and then those with the same key. No stored row is taken twice. */
export function matchAnywhere(
  wanted: readonly ConfigFields[],
  rows: readonly StoredRow[],
  key: readonly string[],
): WantedRow[] {
  const free = [...rows]
  function take(fields: ConfigFields, names: readonly string[]) {
    const index = free.findIndex((row) => agreeOn(names, row, fields))
    return index < 0 ? undefined : free.splice(index, 1)[0]
  }
  const equals = wanted.map((fields) => take(fields, Object.keys(fields)))
  return wanted.map((fields, index) => ({ fields, stored: equals[index] ?? take(fields, key) }))
}

/** Pairs rows only while they are in the same order. A row can only be added at the end, so all after a new one are new. */
export function matchInOrder(
  wanted: readonly ConfigFields[],
  rows: readonly StoredRow[],
  key: readonly string[],
): WantedRow[] {
  let rest = rows
  return wanted.map((fields) => {
    const index = rest.findIndex((row) => agreeOn(key, row, fields))
    const stored = rest[index]
    rest = stored ? rest.slice(index + 1) : []
    return { fields, stored }
  })
}

/** Whether the rows will act in the config's order, once the new ones are added at the end. */
export function keepOrder(matched: readonly WantedRow[], rows: readonly StoredRow[]): boolean {
  const places = matched.map(({ stored }) => (stored ? rows.indexOf(stored) : rows.length))
  return places.every((place, index) => place >= (places[index - 1] ?? 0))
}
