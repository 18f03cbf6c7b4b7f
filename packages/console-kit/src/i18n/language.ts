import { createContext, useContext } from 'react'
import type { DrawText } from './elements-with'
import type { Strings } from './messages'

/** Fills a text's parameters in. */
export type Format = (text: string, parameters?: Record<string, unknown>) => string

export interface Language {
  readonly locale: string
  /** Set where lines run right to left. The provider brings it, so a component alone does not carry it. */
  readonly draw?: DrawText
  /** Later layers win. */
  readonly layers: readonly Strings[]
  readonly format: Format
}

// The built-in English has plain parameters only, so a component without a provider carries no message parser.
const formatPlainly: Format = (text, parameters) =>
  text.replace(/{(\w+)[^}]*}/g, (_, name) => `${parameters?.[name] ?? ''}`)

export const LanguageContext = createContext<Language>({ locale: 'en', layers: [], format: formatPlainly })

/** The language of the nearest `KitProvider`, for formatters and `Intl`. */
export const useLocale = (): string => useContext(LanguageContext).locale
