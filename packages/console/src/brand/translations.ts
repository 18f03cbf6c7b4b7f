import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { pageTitleId } from '../features/manifests'
import { sectionTitleId } from '../features/menu'
import { type Catalogue, declaredNamespaces, parseFile, STOCK_LANGUAGES, toCatalogue } from '../firmware/catalogue'
import { failOn, UserError, unknown } from '../user-error'
import { wordedCatalogue } from '../wording/plain-words'
import type { Page } from './brand'
import type { LoadedBrand } from './load-brand'
import { compileText, hasPlural, parameterProblems, syntaxProblems } from './message-syntax'
import { readJsonFile } from './text-file'

export interface Translations {
  /** Every text of each of the brand's languages, with English underneath. */
  catalogues: Map<string, Catalogue>
  english: Catalogue
  /** The ids that fall back on English, by language. */
  missing: Map<string, Set<string>>
}

function sourcesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|node_modules$)/.test(entry.name)) return []
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return sourcesBelow(path)
    return /\.[jt]sx?$/.test(entry.name) ? path : []
  })
}

/** The English that the brand's own pages declare. */
function ownEnglish({ folder, selection }: LoadedBrand, stock: Catalogue): Catalogue {
  const folders = [folder, ...selection.known.flatMap((feature) => (feature.own ? feature.folder : []))]
  const files = [...new Set(folders.flatMap(sourcesBelow))].filter((file) =>
    readFileSync(file, 'utf8').includes('defineMessages('),
  )
  const namespaces = files.flatMap((file) => [...declaredNamespaces(parseFile(file), file).values()])
  const taken = namespaces.find(({ name }) => [...stock.keys()].some((id) => id.startsWith(`${name}.`)))
  if (taken)
    throw new UserError(`The console has a namespace "${taken.name}" already. Give defineMessages another name.`)
  const own = toCatalogue(namespaces)
  const withPlurals = new Map([...own].filter(([, text]) => hasPlural(text)))
  failOn(textProblems(withPlurals, 'en', own, 'override'), `${folder}, defineMessages`)
  return own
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

function textProblems(
  texts: Catalogue,
  language: string,
  english: Catalogue,
  kind: 'override' | 'translation',
): string[] {
  return [...texts].flatMap(([id, text]) => {
    const original = english.get(id)
    if (original === undefined) return unknown('message', id, english.keys())
    const broken = syntaxProblems(text, language, original)
    return (broken.length ? broken : parameterProblems(text, original, kind)).map((problem) => `${id}: ${problem}`)
  })
}

const compileAll = (texts: Iterable<readonly [string, string]>, language: string): Catalogue =>
  new Map([...texts].map(([id, text]) => [id, compileText(text, language)]))

/** The titles that `brand.ts` gives to its pages and sections, by message. */
const titlesOf = ({ pages = [], sections = [] }: LoadedBrand): [string, Page['title']][] => [
  ...pages.map((page): [string, Page['title']] => [pageTitleId(page), page.title]),
  ...sections.flatMap(({ id, title }): [string, Page['title']][] => (title ? [[sectionTitleId({ id }), title]] : [])),
]

export function englishOf(brand: LoadedBrand): Catalogue {
  const stock = wordedCatalogue('en', brand.wording)
  const titles = titlesOf(brand).map(
    ([id, title]) => [id, typeof title === 'string' ? title : `${title.en ?? Object.values(title)[0]}`] as const,
  )
  return new Map([...stock, ...ownEnglish(brand, stock), ...titles])
}

/** What a language has before the brand's translation file and overrides. */
export const builtIn = (brand: LoadedBrand, language: string): Catalogue =>
  new Map([
    ...wordedCatalogue(language, brand.wording),
    ...titlesOf(brand).flatMap(([id, title]) => {
      const text = typeof title === 'string' ? title : title[language]
      return text ? [[id, text] as const] : []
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
    failOn(textProblems(translated, language, original, 'translation'), `${file}`)
    failOn(textProblems(overrides, language, original, 'override'), `${config}, strings.${language}`)
    return new Map([...translated, ...overrides])
  }

  const english = compileAll([...original, ...own('en')], 'en')
  const result: Translations = { english, catalogues: new Map(), missing: new Map() }
  for (const language of languages) {
    const texts = language === 'en' ? english : compileAll([...builtIn(brand, language), ...own(language)], language)
    result.catalogues.set(language, new Map([...english].map(([id, text]) => [id, texts.get(id) ?? text])))
    result.missing.set(language, new Set([...english.keys()].filter((id) => !texts.has(id))))
  }
  return result
}
