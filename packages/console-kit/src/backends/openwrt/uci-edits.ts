import { isSame } from '../../model/schema'
import type { UbusCall } from './ubus'
import { type ConfigName, named, type Section } from './uci'

/** The calls that turn one state of a file into another, and the existing sections that they touch. */
export interface Edits {
  readonly calls: UbusCall[]
  readonly touched: Section[]
}

function optionEdits(config: ConfigName, before: Section, after: Section): UbusCall[] {
  const section = before.name
  const options = Object.keys(before.options).filter((option) => !(option in after.options))
  const changed = Object.entries(after.options).filter(([option, value]) => !isSame(value, before.options[option]))
  const calls: UbusCall[] = []
  if (options.length) calls.push(['uci', 'delete', { config, section, options }])
  if (changed.length) calls.push(['uci', 'set', { config, section, values: Object.fromEntries(changed) }])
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
  for (const { type, name, options } of added) {
    // rpcd refuses an empty set of values.
    edits.calls.push(['uci', 'add', { config, type, name, ...(Object.keys(options).length && { values: options }) }])
  }

  // `order` moves what it lists to the top, so it needs the whole list.
  const sections = after.map(({ name }) => name)
  const unordered = [...before, ...added].map(({ name }) => name).filter((name) => named(after, name))
  if (!isSame(sections, unordered)) edits.calls.push(['uci', 'order', { config, sections }])
  return edits
}
