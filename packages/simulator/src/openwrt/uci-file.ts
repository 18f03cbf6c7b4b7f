/** A section of a UCI file. */
export interface Section {
  name: string
  type: string
  anonymous: boolean
  options: Record<string, string | string[] | undefined>
}

const WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\#])+|#.*|\n/g

const unquote = (word: string): string =>
  word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, (_, single, double, escaped) => single ?? double ?? escaped)

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`

/** What libuci calls the section that is number `position` in its file, counting from 1. */
export function anonymousName(position: number, type: string): string {
  const hash = [...type].reduce((sum, letter) => (sum * 33 + letter.charCodeAt(0)) % 65_536, 5381)
  return `cfg${position.toString(16).padStart(2, '0')}${hash.toString(16).padStart(4, '0')}`
}

function statementsOf(text: string): string[][] {
  const statements: string[][] = [[]]
  for (const word of text.match(WORD) ?? []) {
    if (word === '\n') statements.push([])
    else if (!word.startsWith('#')) statements.at(-1)?.push(unquote(word))
  }
  return statements
}

export function parseUci(text: string): Section[] {
  const sections: Section[] = []
  for (const [keyword, key = '', value] of statementsOf(text)) {
    const { options = {} } = sections.at(-1) ?? {}
    if (keyword === 'config') {
      const name = value ?? anonymousName(sections.length + 1, key)
      sections.push({ name, type: key, anonymous: value === undefined, options: {} })
    } else if (keyword === 'option' && value) options[key] = value
    else if (keyword === 'list') addToList(options, key, value ?? '')
  }
  return sections
}

/** As libuci writes a file: without comments, and with every value in quotes. */
export const formatUci = (sections: readonly Section[]): string =>
  `${sections
    .flatMap(({ name, type, anonymous, options }) => [
      `\nconfig ${type}${anonymous ? '' : ` ${quote(name)}`}\n`,
      ...Object.entries(options).flatMap(([option, value = []]) =>
        [value].flat().map((item) => `\t${Array.isArray(value) ? 'list' : 'option'} ${option} ${quote(item)}\n`),
      ),
    ])
    .join('')}\n`

export function optionOf(section: Section | undefined, option: string): string {
  const value = section?.options[option] ?? ''
  return Array.isArray(value) ? value.join(' ') : value
}

export const wordsOf = (section: Section | undefined, option: string): string[] =>
  optionOf(section, option).split(' ').filter(Boolean)

export const isTrue = (section: Section | undefined, option: string): boolean =>
  ['1', 'yes', 'on', 'true'].includes(optionOf(section, option))

export const isFalse = (section: Section | undefined, option: string): boolean =>
  ['0', 'no', 'off', 'false'].includes(optionOf(section, option))

/** Appends in place, as a list may have thousands of items. An option becomes the first item. */
export function addToList(options: Section['options'], option: string, item: string): void {
  const old = options[option] ?? []
  const list = Array.isArray(old) ? old : [old]
  list.push(item)
  options[option] = list
}
