import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import {
  type Catalogue,
  declaredNamespaces,
  parseFile,
  STOCK_LANGUAGES,
  stockCatalogue,
  toCatalogue,
} from '../firmware/catalogue'
import { failOn, UserError, unknown } from '../user-error'
import type { Page } from './brand'
import type { LoadedBrand } from './load-brand'
import { readJsonFile } from './text-file'

export interface Translations {
  /** Every text of each of the brand's languages, with English underneath. */
  catalogues: Map<string, Catalogue>
  english: Catalogue
  /** The ids that fall back on English, by language. */
  missing: Map<string, Set<string>>
}

export const pageTitleId = ({ route }: Page): string => `pages.${route.slice(1).replace(/\W/g, '_')}`

const parametersOf = (text: string): string[] => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => `${name}`)

/** The firmware keeps one text per line, and knows parameters by name alone. */
const bare = (text: string): string => text.replace(/\{(\w+):\w+\}/g, '{$1}').replace(/\s*[\r\n]\s*/g, ' ')

function sourcesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|node_modules$)/.test(entry.name)) return []
    return entry.isDirectory()
      ? sourcesBelow(join(folder, entry.name))
      : /\.[jt]sx?$/.test(entry.name)
        ? join(folder, entry.name)
        : []
  })
}

/** The English that the brand's own pages declare. */
function ownEnglish({ folder }: LoadedBrand, stock: Catalogue): Catalogue {
  const files = sourcesBelow(folder).filter((file) => readFileSync(file, 'utf8').includes('defineMessages('))
  const namespaces = files.flatMap((file) => [...declaredNamespaces(parseFile(file), file).values()])
  const taken = namespaces.find(({ name }) => [...stock.keys()].some((id) => id.startsWith(`${name}.`)))
  if (taken)
    throw new UserError(`The console has a namespace "${taken.name}" already. Give defineMessages another name.`)
  return toCatalogue(namespaces)
}

const flatten = (strings: Record<string, object | undefined> = {}): Catalogue =>
  new Map(
    [...toCatalogue(Object.entries(strings).map(([name, texts]) => ({ name, texts: { ...texts } })))].filter(
      ([, text]) => text?.trim(),
    ),
  )

/** A translation file holds `{ namespace: { key: { english, text } } }`. A bare string for an entry is fine too. */
export function readTranslationFile(file: string): Catalogue {
  const entry = z.union(
    [z.string(), z.object({ text: z.string() }).transform(({ text }) => text)],
    'Expected "text": "…".',
  )
  const { data, error } = z.record(z.string(), z.record(z.string(), entry)).safeParse(readJsonFile(file))
  failOn(error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) ?? [], file)
  return flatten(data)
}

/** An override may leave a parameter out on purpose; a translation never does. */
function textProblems(texts: Catalogue, english: Catalogue, kind: 'override' | 'translation'): string[] {
  return [...texts].flatMap(([id, text]) => {
    const original = english.get(id)
    if (original === undefined) return unknown('message', id, english.keys())
    if (/\{\{|\{[^}]*[|?][^}]*\}/.test(text))
      return `${id}: firmware texts take plain {parameters}, no plurals or formatters.`
    const known = parametersOf(original)
    if (/[{}｛｝]/.test(bare(text).replace(/\{\w+\}/g, '')))
      return `${id}: write each parameter exactly as the English does: "${bare(original)}"`
    const given = parametersOf(text)
    const strays = given.filter((name) => !known.includes(name))
    if (strays.length) return strays.map((name) => `${id}: ${unknown('parameter', name, known)}`)
    return known
      .filter((name) => kind === 'translation' && !given.includes(name))
      .map((name) => `${id}: the text lacks {${name}}.`)
  })
}

export function englishOf(brand: LoadedBrand): Catalogue {
  const stock = stockCatalogue('en')
  const titles = (brand.pages ?? []).map((page) => {
    const { title } = page
    return [pageTitleId(page), typeof title === 'string' ? title : `${title.en ?? Object.values(title)[0]}`] as const
  })
  return new Map([...stock, ...ownEnglish(brand, stock), ...titles])
}

/** What a language has before the brand's translation file and overrides. */
export const builtIn = ({ pages = [] }: LoadedBrand, language: string): Catalogue =>
  new Map([
    ...stockCatalogue(language),
    ...pages.flatMap((page) => {
      const title = typeof page.title === 'string' ? page.title : page.title[language]
      return title ? [[pageTitleId(page), title] as const] : []
    }),
  ])

export function loadTranslations(brand: LoadedBrand): Translations {
  const { folder, languages, strings = {}, translations = {} } = brand
  const config = join(folder, 'brand.ts')
  const template = (language: string) => `router-console translate ${language}`
  failOn(
    [
      ...Object.keys({ ...strings, ...translations })
        .filter((language) => language !== 'en' && !languages.includes(language))
        .map((language) => `There are texts for "${language}", but it is not in languages.`),
      ...languages
        .filter((language) => !STOCK_LANGUAGES.includes(language) && !translations[language] && !strings[language])
        .map(
          (language) =>
            `languages: "${language}" has no texts. Run "${template(language)}" and name the file in translations.`,
        ),
      ...Object.entries(translations)
        .filter(([, path]) => !existsSync(resolve(folder, path)))
        .map(([language, path]) => `translations: "${path}" does not exist. Run "${template(language)}".`),
    ],
    config,
  )

  const original = englishOf(brand)
  function own(language: string): Catalogue {
    const file = translations[language] && resolve(folder, translations[language])
    const translated: Catalogue = file ? readTranslationFile(file) : new Map()
    const overrides = flatten(strings[language])
    failOn(textProblems(translated, original, 'translation'), `${file}`)
    failOn(textProblems(overrides, original, 'override'), `${config}, strings.${language}`)
    return new Map([...translated, ...overrides])
  }

  const english = new Map([...original, ...own('en')].map(([id, text]) => [id, bare(text)]))
  const result: Translations = { english, catalogues: new Map(), missing: new Map() }
  for (const language of languages) {
    const texts = language === 'en' ? english : new Map([...builtIn(brand, language), ...own(language)])
    result.catalogues.set(language, new Map([...english].map(([id, text]) => [id, bare(texts.get(id) ?? text)])))
    result.missing.set(language, new Set([...english.keys()].filter((id) => !texts.has(id))))
  }
  return result
}
