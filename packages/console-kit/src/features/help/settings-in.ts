import { filterFields } from '../../model/schema'

export type Fields = Record<string, unknown>

/** A read-only row's `details` are the router's own words, and may hold anything. */
const NO_SETTINGS = ['id', 'details', 'facts', 'byDns', 'instead', 'poolIsRelative', 'widePool']

/** Settings or a row, without what the router only remarks on them. */
export const settingsIn = (entry: object): Fields =>
  filterFields(entry, (name, value) => value !== undefined && !NO_SETTINGS.includes(name))
