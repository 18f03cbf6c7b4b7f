import { type PluralPart as Plural, experimentalParseMessage as parseMessage } from 'typesafe-i18n/parser'
import { PLURAL_CATEGORIES } from '../app/plurals'
import { unknown } from '../user-error'

const PLURAL = /\{\{([^{}]*)\}\}/g
const ALL_FORMS = `{{${PLURAL_CATEGORIES.join('|')}}}`

const pluralsOf = (text: string): Plural[] => parseMessage(text).filter((part) => part.kind === 'plural')

export const hasPlural = (text: string): boolean => text.includes('{{')

/** `{count:number}` becomes `{count}`. */
export const withoutTypes = (text: string): string => text.replace(/(?<!\{)\{(\w+):\w+\}/g, '{$1}')

/** The parameters whose value a text prints, by name or as `??` in a plural. */
function printedParameters(text: string): string[] {
  const named = [...text.replace(PLURAL, '').matchAll(/\{(\w+)/g)].map(([, name]) => `${name}`)
  const counted = pluralsOf(text).filter((plural) => PLURAL_CATEGORIES.some((form) => plural[form]?.includes('??')))
  return [...named, ...counted.map(({ key }) => key)]
}

/** Every parameter that a text uses. */
export const parametersOf = (text: string): string[] => [
  ...new Set([...printedParameters(text), ...pluralsOf(text).map(({ key }) => key)]),
]

/** The fewest forms that leave none of a language's numbers without a text. */
function fewestForms(language: string): number {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions()
  if (pluralCategories.includes('two')) return PLURAL_CATEGORIES.length
  return pluralCategories.includes('zero') ? 3 : 1
}

function pluralProblems(text: string, language: string): string[] {
  return [...text.matchAll(PLURAL)].flatMap(([source, content = ''], index) => {
    const forms = content.split('|').length
    const plural = pluralsOf(text)[index]
    if (content.split(':').length > 2) return `${source}: a form cannot hold a colon.`
    if (![1, 2, 3, 6].includes(forms))
      return `${source} has ${forms} forms. Write {{one|other}}, {{zero|one|other}} or ${ALL_FORMS}.`
    if (forms < fewestForms(language)) return `${source} has too few forms for "${language}". Write ${ALL_FORMS}.`
    if (!plural?.one && !plural?.other) return `${source} needs a form for one or for other.`
    // typesafe-i18n calls a parameter without a name "0".
    return plural.key === '0' ? `${source} counts nothing. Name its parameter, as in {{count:one|other}}.` : []
  })
}

/** What is wrong with the way that a text in `language` is written. */
export function syntaxProblems(text: string, language: string, english: string): string[] {
  const rest = withoutTypes(text.replace(PLURAL, ''))
  if (hasPlural(rest)) return ['close each plural with }}, and write ?? for its number, not a {parameter}.']
  if (/\{[^}]*[|?][^}]*\}/.test(rest))
    return ['firmware texts take {parameters} and {{plurals}}, but no formatters or optional parameters.']
  if (/[{}｛｝]/.test(rest.replace(/\{\w+\}/g, '')))
    return [`write each parameter exactly as the English does: "${withoutTypes(english)}"`]
  return pluralProblems(text, language)
}

/** An override may leave a parameter out on purpose; a translation never does. */
export function parameterProblems(text: string, english: string, kind: 'override' | 'translation'): string[] {
  const known = parametersOf(english)
  const strays = parametersOf(text).filter((name) => !known.includes(name))
  if (strays.length) return strays.map((name) => unknown('parameter', name, known))
  if (kind === 'override') return []
  const printed = printedParameters(text)
  return printedParameters(english)
    .filter((name) => !printed.includes(name))
    .map((name) => `the text lacks {${name}}.`)
}

/** The forms in the order of `PLURAL_CATEGORIES`, with the gaps filled as typesafe-i18n fills them. */
function formsOf(plural: Plural): string[] {
  // It reads a form of "0" as none.
  const [zero, one, two, few, many, other] = PLURAL_CATEGORIES.map((form) => plural[form]?.replace(/^0$/, '') ?? '')
  return [zero, one, two, few || other, many || other, other].map(String)
}

/**
 * A text as the firmware keeps it: on one line, with parameters by name alone, and each plural spelt out.
 * A plural names its language, because English that stands in for a missing translation keeps its own rules.
 */
export function compileText(text: string, language: string): string {
  const line = withoutTypes(text).replace(/\s*[\r\n]\s*/g, ' ')
  if (!hasPlural(line)) return line
  const compiled = pluralsOf(line).map((plural) => `{{${[language, plural.key, ...formsOf(plural)].join('|')}}}`)
  return line.replace(PLURAL, () => `${compiled.shift()}`)
}
