import type { Strings } from '@router/console-kit'
import type { Brand } from '../brand/brand'
import { type Catalogue, stockCatalogue } from '../firmware/catalogue'
import { de } from './de'
import { en } from './en'
import { fr } from './fr'
import { zh } from './zh'

const PLAIN_WORDS: Record<string, Strings | undefined> = { en, de, fr, zh }

/** The texts that plain wording replaces in one language. */
export const plainCatalogue = (language: string): Catalogue =>
  new Map(
    Object.entries(PLAIN_WORDS[language] ?? {}).flatMap(([namespace, texts = {}]) =>
      Object.entries(texts).map(([key, text]) => [`${namespace}.${key}`, `${text}`] as const),
    ),
  )

/** The stock texts of one language, in a brand's wording. */
export const wordedCatalogue = (language: string, wording: Brand['wording']): Catalogue =>
  new Map([...stockCatalogue(language), ...(wording === 'plain' ? plainCatalogue(language) : [])])
