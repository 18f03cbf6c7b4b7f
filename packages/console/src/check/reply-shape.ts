/** A key that is a field's name, not a value used as a key, such as a MAC or IP address. */
const isFieldName = (key: string): boolean => /^[a-z_]\w{0,39}$/i.test(key) && !/^[\da-f]{12}$/i.test(key)

/** JSON with every value replaced by its type, and every list by one merged item. */
export function shapeOf(value: unknown): unknown {
  if (Array.isArray(value)) {
    const items = value.map(shapeOf)
    const areObjects = items.length > 0 && items.every((item) => typeof item === 'object')
    return areObjects ? [Object.assign({}, ...items)] : items.slice(0, 1)
  }
  if (typeof value !== 'object' || value === null) return value === null ? 'null' : typeof value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [isFieldName(key) ? key : '*', shapeOf(inner)]))
}
