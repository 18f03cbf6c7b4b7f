import { closest } from 'fastest-levenshtein'
import { catalogueOf } from './catalogue'
import { type Config, ConfigError, type ConfigFields, type ConfigProblem } from './config'
import { type ConfigOptions, type Described, fieldNamesOf, isList } from './description'
import { type FieldType, hasType, wordsFor } from './field-types'

type Path = ConfigProblem['path']

const TOP_KEYS = ['$schema', 'version', 'resources']

const isObject = (value: unknown): value is ConfigFields =>
  typeof value === 'object' && !!value && !Array.isArray(value)

export function unknownName(what: string, name: string, known: readonly string[]): string {
  return known.length ? `Unknown ${what}. Did you mean "${closest(name, known)}"?` : `Unknown ${what}.`
}

function typeProblems(value: unknown, type: FieldType, path: Path): ConfigProblem[] {
  if (!hasType(value, type)) return [{ path, message: `Write ${wordsFor(type)}.` }]
  const { items } = type
  if (!items || !Array.isArray(value)) return []
  return value.flatMap((item, index) => typeProblems(item, items, [...path, index]))
}

function fieldProblems(described: Described, fields: unknown, parent: Path): ConfigProblem[] {
  if (!isObject(fields)) return [{ path: parent, message: 'Write its fields in { }.' }]
  const names = fieldNamesOf(described)
  return Object.entries(fields).flatMap(([name, value]) => {
    const path = [...parent, name]
    if (described.unit?.includes(name)) return { path, message: 'This belongs to one router, and is never copied.' }
    if (names && !names.includes(name)) return { path, message: unknownName('setting', name, names) }
    if (value === undefined) return { path, message: 'Give it a value, or leave it out.' }
    const type = described.fields?.[name]
    return type ? typeProblems(value, type, path) : []
  })
}

function resourceProblems(catalogue: Map<string, Described>, id: string, value: unknown): ConfigProblem[] {
  const path = ['resources', id]
  const described = catalogue.get(id)
  if (!described) return [{ path, message: unknownName('resource', id, [...catalogue.keys()]) }]
  if (!isList(described)) return fieldProblems(described, value, path)
  if (!Array.isArray(value)) return [{ path, message: 'Write its rows as a list in [ ].' }]
  return value.flatMap((row, index) => fieldProblems(described, row, [...path, index]))
}

/** Each would be planned without the other's changes, and might undo them. */
function overlapProblems(catalogue: Map<string, Described>, ids: readonly string[]): ConfigProblem[] {
  return ids.flatMap((id) => {
    const rival = catalogue.get(id)?.overlaps?.find((other) => ids.includes(other))
    return rival ? { path: ['resources', id], message: `"${rival}" holds the same settings. Keep one of the two.` } : []
  })
}

export function problemsOf(config: unknown, options?: ConfigOptions): ConfigProblem[] {
  if (!isObject(config) || !isObject(config.resources))
    return [{ path: [], message: 'A config looks like { "version": 1, "resources": { … } }.' }]
  // Another version's fields would all read as faults.
  if (config.version !== 1)
    return [{ path: ['version'], message: 'Only "version": 1 is known, with the number in no quotes.' }]
  const catalogue = catalogueOf(options)
  const strays = Object.keys(config).filter((key) => !TOP_KEYS.includes(key))
  return [
    ...strays.map((key) => ({ path: [key], message: 'Unknown key. Settings go inside "resources".' })),
    ...Object.entries(config.resources).flatMap(([id, value]) => resourceProblems(catalogue, id, value)),
    ...overlapProblems(catalogue, Object.keys(config.resources)),
  ]
}

/** Gives back a config whose names and types are right, or throws a `ConfigError`. Only a plan can judge its values. */
export function checkConfig(config: unknown, options?: ConfigOptions): Config {
  const problems = problemsOf(config, options)
  if (problems.length) throw new ConfigError(problems)
  return config as Config
}
