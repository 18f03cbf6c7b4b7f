import { normalizeMac } from '../../model/parsers/mac'
import { isRecord, type WireFields } from './operation'

/** Converts one field between the wire and the model. */
export interface Codec<Value> {
  /** Its names on the wire. The first that a reply has is read, and each that it has is written. */
  readonly names: readonly string[]
  /** `null` means unknown. */
  decode(raw: unknown, reply: WireFields): Value | null
  /** `raw` is what the router sent for the field, if it did. Without `encode`, the field is never sent. */
  encode?(value: Value, raw: unknown): unknown
}

/** A codec per model field. */
export type Fields<Value> = { readonly [Key in keyof Value]?: Codec<NonNullable<Value[Key]>> }

/** Several names are separated by `|`. */
export const codec = <Value>(
  names: string,
  decode: (text: string, raw: unknown, reply: WireFields) => Value | null,
  encode?: Codec<Value>['encode'],
): Codec<Value> => ({
  names: names.split('|'),
  decode: (raw, reply) => decode(typeof raw === 'object' ? '' : `${raw ?? ''}`, raw, reply),
  encode,
})

/** Text, exactly as it is. */
export const text = (names: string): Codec<string> => codec(names, String, String)

/** A number, from text or a number. */
export const numeric = (names: string): Codec<number> =>
  codec(names, (value) => (Number.isFinite(Number.parseFloat(value)) ? Number.parseFloat(value) : null), String)

/** Each pair as `off`, `OFF` and `Off`. */
const SWITCH_WORDS = [
  ['0', '1'],
  ['disable', 'enable'],
  ['undeaf', 'deaf'],
  ['reject', 'accept'],
  ['false', 'true'],
  ['off', 'on'],
  ['no', 'yes'],
  ['disabled', 'enabled'],
].flatMap((words) => [
  words,
  words.map((word) => word.toUpperCase()),
  words.map((word) => word.replace(/./, (initial) => initial.toUpperCase())),
])

const switchWordsOf = (word: string) => SWITCH_WORDS.find((words) => words.includes(word))

/** What a switch's word means. An empty one is off, and one that we do not know is unknown. */
export function switchState(word: string): boolean | null {
  const words = switchWordsOf(word || '0')
  return words ? words[1] === word : null
}

/** A switch. It is written in the words that it was read in, or else as 1 or 0. */
export const flag = (names: string): Codec<boolean> =>
  codec(names, switchState, (value, raw) => switchWordsOf(`${raw}`)?.[+value] ?? `${+value}`)

/**
 * One of a set, given as model value to wire words. The first word is written. An unknown word passes through both
 * ways, so a value that we do not know stays selectable.
 */
export const choice = <Value extends string | number>(
  names: string,
  words: Readonly<Record<string, string>>,
): Codec<Value> =>
  codec<Value>(
    names,
    (word) => {
      const isMatch = (known: string) => words[known]?.toLowerCase().split('|').includes(word.toLowerCase())
      const value = Object.keys(words).find(isMatch)
      return (value === undefined ? word : /^\d+$/.test(value) ? Number(value) : value) as Value
    },
    (value) => (Object.hasOwn(words, value) ? words[`${value}`]?.split('|')[0] : value),
  )

/** An IPv4 address. `0.0.0.0` is none. */
export const address = (names: string): Codec<string> =>
  codec(names, (value) => (value === '0.0.0.0' ? '' : value), String)

/** A MAC address, in any case. */
export const mac = (names: string): Codec<string> => codec(names, (value) => normalizeMac(value) ?? value, String)

/** A port or a range: `a:b` on the wire, `a-b` in the model. */
export const portRange = (names: string): Codec<string> =>
  codec(
    names,
    (value) => value.replace(':', '-'),
    (value) => value.replace('-', ':'),
  )

/** The items of a wire list. Routers send `{}` or `""` for an empty one, and sometimes text with separators. */
export const itemsOf = (raw: unknown): unknown[] =>
  typeof raw === 'string' || typeof raw === 'number' ? (`${raw}`.match(/[^\s,]+/g) ?? []) : Object.values(raw ?? [])

/** A list of what `item` reads. It is written as an array, or as text if `separator` is given. */
export const list = <Value>(item: Codec<Value>, separator?: string): Codec<Value[]> => ({
  names: item.names,
  decode: (raw, reply) =>
    itemsOf(raw).flatMap((entry) => [item.decode(entry, reply) ?? ''].filter((value) => value !== '')) as Value[],
  encode(values) {
    const items = values.map((value) => item.encode?.(value, undefined))
    return separator ? items.join(separator) : items
  },
})

/** Decodes the fields that `wire` has. With `sparse`, unknown and empty values are left out, as readings want. */
export function decodeFields<Value>(fields: Fields<Value>, wire: WireFields, sparse?: boolean): Partial<Value> {
  const value: Partial<Value> = {}
  for (const key in fields) {
    const name = fields[key]?.names.find((candidate) => candidate in wire)
    const decoded = name && fields[key]?.decode(wire[name], wire)
    if (name && !(sparse && (decoded === null || decoded === ''))) value[key] = decoded as Value[typeof key]
  }
  return value
}

/** A list of records inside a reading. */
export const records = <Value>(names: string, fields: Fields<Value>): Codec<Value[]> =>
  codec(names, (_, raw) =>
    itemsOf(raw)
      .filter(isRecord)
      .map((item) => decodeFields(fields, item, true) as Value),
  )

/** `read` with the `changed` fields written over it, so that what we do not know goes back as it came. */
export function encodeFields<Value>(
  fields: Fields<Value>,
  value: Partial<Value>,
  changed: readonly string[] = Object.keys(fields),
  read: WireFields = {},
): WireFields {
  const wire = { ...read }
  for (const key in fields) {
    const field = fields[key]
    const wanted = value[key]
    field?.names.forEach((name, index) => {
      if (!field.encode) delete wire[name]
      else if (changed.includes(key) && wanted !== undefined && (!index || name in read)) {
        wire[name] = wanted === null ? '' : field.encode(wanted, read[name])
      }
    })
  }
  return wire
}
