import type { Values } from './input'

/** Each of these lists as it is stored, with the entries that were added to and removed from the one that was seen. */
export function mergeLists(fields: readonly string[], wanted: Values, seen: Values, stored: Values): Values {
  function merge(field: string) {
    const has = (value: Values, entry: unknown) => [value[field]].flat().includes(entry)
    const entries = new Set([stored[field], wanted[field]].flat())
    return [...entries].filter((entry) => !has(seen, entry) || (has(wanted, entry) && has(stored, entry)))
  }
  return Object.fromEntries(fields.map((field) => [field, merge(field)]))
}
