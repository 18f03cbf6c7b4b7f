import { isSame } from '../../model/schema'
import type { UbusCall } from './ubus'
import { type ConfigName, named, type Section } from './uci'

/** The calls that turn one state of a file into another, and the existing sections that they touch. */
export interface Edits {
  readonly calls: UbusCall[]
  readonly touched: Section[]
}

// A request holds 64 KiB: this many domain names of the greatest length.
const PIECE_ITEMS = 200

/**
 * The values with each list cut to its first piece, and the calls that bring the rest. `uci.set` replaces a list, but
 * `uci.add` under the name of a section that exists appends to it, and leaves an anonymous section anonymous.
 */
function split(config: ConfigName, { type, name }: Section, options: Section['options']) {
  const values = { ...options }
  const appends: UbusCall[] = []
  for (const [option, value] of Object.entries(options)) {
    if (!Array.isArray(value)) continue
    values[option] = value.slice(0, PIECE_ITEMS)
    for (let start = PIECE_ITEMS; start < value.length; start += PIECE_ITEMS) {
      const piece = value.slice(start, start + PIECE_ITEMS)
      appends.push(['uci', 'add', { config, type, name, values: { [option]: piece } }])
    }
  }
  return { values, appends }
}

function optionEdits(config: ConfigName, before: Section, after: Section): UbusCall[] {
  const section = before.name
  const options = Object.keys(before.options).filter((option) => !(option in after.options))
  const changed = Object.entries(after.options).filter(([option, value]) => !isSame(value, before.options[option]))
  const { values, appends } = split(config, after, Object.fromEntries(changed))
  const calls: UbusCall[] = []
  if (options.length) calls.push(['uci', 'delete', { config, section, options }])
  if (changed.length) calls.push(['uci', 'set', { config, section, values }], ...appends)
  return calls
}

export function editsBetween(config: ConfigName, before: readonly Section[], after: readonly Section[]): Edits {
  const edits: Edits = { calls: [], touched: [] }
  for (const old of before) {
    const kept = named(after, old.name)
    const calls: UbusCall[] = kept ? optionEdits(config, old, kept) : [['uci', 'delete', { config, section: old.name }]]
    edits.calls.push(...calls)
    if (calls.length) edits.touched.push(old)
  }

  const added = after.filter(({ name }) => !named(before, name))
  for (const section of added) {
    const { type, name, options } = section
    const { values, appends } = split(config, section, options)
    // rpcd refuses an empty set of values.
    edits.calls.push(['uci', 'add', { config, type, name, ...(Object.keys(values).length && { values }) }], ...appends)
  }

  // `order` moves what it lists to the top, so it needs the whole list.
  const sections = after.map(({ name }) => name)
  const unordered = [...before, ...added].map(({ name }) => name).filter((name) => named(after, name))
  if (!isSame(sections, unordered)) edits.calls.push(['uci', 'order', { config, sections }])
  return edits
}
