/** The configuration files that every router has. */
export const CONFIG_NAMES = ['network', 'wireless', 'dhcp', 'firewall', 'system'] as const

/** The name of a file in `/etc/config`. */
export type ConfigName = string

export type OptionValue = string | string[]

/** One block of a configuration file. */
export interface Section {
  /** An anonymous section's name follows its position, so it holds only until the next apply. */
  readonly name: string
  readonly type: string
  readonly options: Record<string, OptionValue | undefined>
}

/** Sections in the order of their file. A file that is missing or was not asked for has none. */
export type Configs = Record<(typeof CONFIG_NAMES)[number], Section[]> & Partial<Record<ConfigName, Section[]>>

/** Marks the sections that the back end adds. */
export const OWN_PREFIX = 'console_'

/** Stands in for a section that is not there yet, so that its fields read as their defaults. */
export const NO_SECTION: Section = { name: '', type: '', options: {} }

/** The sections of one type. */
export const ofType = (config: readonly Section[], type: string): Section[] =>
  config.filter((section) => section.type === type)

/** The section of this name. */
export const named = (config: readonly Section[], name: string | undefined): Section | undefined =>
  config.find((section) => section.name === name)

/** An option as text, which is empty if the option is missing. */
export const textOf = (section: Section | undefined, option: string): string =>
  [section?.options[option] ?? ''].flat().join(' ')

/** UCI takes a list, or one option with spaces between the items. */
export function itemsOf(section: Section | undefined, option: string): string[] {
  const value = section?.options[option] ?? []
  return Array.isArray(value) ? value : value.split(/\s+/).filter(Boolean)
}

/** Off and on by turns. Each program knows the first few, in lower case only. */
const FLAG_WORDS = ['0', '1', 'false', 'true', 'off', 'on', 'no', 'yes', 'disabled', 'enabled']

/** What a flag means to the program that reads it. */
export function isOn(section: Section | undefined, option: string, fallback = false): boolean {
  const text = textOf(section, option)
  if (!section || !text) return fallback
  // netifd and odhcpd have libuci's words, fw4 has its own, and the start scripts know all.
  const byLibuci = /^(interface|route|wifi-)/.test(section.type) || option === 'master'
  const byFirewall = /^(defaults|rule|redirect)/.test(section.type)
  const index = FLAG_WORDS.slice(0, byLibuci ? 4 : byFirewall ? 8 : undefined).indexOf(text)
  if (index >= 0) return index % 2 === 1
  // Over another word, fw4 and the time service pass the whole section by. The others take the default.
  return fallback && !byFirewall && section.type !== 'timeserver'
}

/** An empty value removes the option. */
export function setOption({ options }: Section, option: string, value?: OptionValue): void {
  if (value?.length) options[option] = value
  else delete options[option]
}

export function setOptions(section: Section, options: Section['options']): void {
  for (const [option, value] of Object.entries(options)) setOption(section, option, value)
}

/** For a program that knows no other spelling. */
export const flagOf = (isSet: unknown): string => (isSet ? '1' : '0')

/** Leaves an option alone that already means `on`, however it is spelt. */
export function setFlag(section: Section, option: string, on: boolean, fallback = false): void {
  if (isOn(section, option, fallback) !== on) setOption(section, option, on ? '1' : '0')
}

/** Keeps the form that was found, list or option, and the spelling of the items that stay. */
export function setItems(section: Section, option: string, items: readonly string[]): void {
  const spellings = new Map(itemsOf(section, option).map((item) => [item.toLowerCase(), item]))
  const spelt = items.map((item) => spellings.get(item.toLowerCase()) ?? item)
  const asOption = typeof section.options[option] === 'string' && !spelt.some((item) => /\s/.test(item))
  setOption(section, option, asOption ? spelt.join(' ') : spelt)
}

/**
 * Adds a section, at the end unless `before` is given.
 * rpcd would merge it into one of the same name, so a name that is taken gets a number.
 */
export function addSection(
  config: Section[],
  type: string,
  name: string,
  options: Section['options'] = {},
  before?: Section,
): Section {
  let free = name
  for (let number = 2; named(config, free); number++) free = `${name}_${number}`
  const section = { name: free, type, options: {} }
  setOptions(section, options)
  config.splice(before ? config.indexOf(before) : config.length, 0, section)
  return section
}

/** The section of this name. One that is missing is added, with `options`. */
export const ensureSection: typeof addSection = (config, type, name, options, before) =>
  named(config, name) ?? addSection(config, type, name, options, before)

export function removeSection(config: Section[], section: Section | undefined): void {
  if (section) config.splice(config.indexOf(section), 1)
}

/** A section's options as one line, for a rule that the model cannot express. */
export const describeSection = (section: Section): string =>
  Object.keys(section.options)
    .map((option) => `${option}=${textOf(section, option)}`)
    .join(', ')
