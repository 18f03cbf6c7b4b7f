import { createContext, useContext } from 'react'
import type { Strings } from './messages'

export interface Language {
  readonly locale: string
  /** Later layers win. */
  readonly layers: readonly Strings[]
}

export const LanguageContext = createContext<Language>({ locale: 'en', layers: [] })

/** The language of the nearest `KitProvider`, for formatters and `Intl`. */
export const useLocale = (): string => useContext(LanguageContext).locale
