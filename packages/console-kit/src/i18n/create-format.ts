import { i18nString } from 'typesafe-i18n'
import type { Format } from './language'

/** typesafe-i18n's whole syntax, plurals included, for translations and overrides. */
export const createFormat = (locale: string): Format => i18nString(locale)
