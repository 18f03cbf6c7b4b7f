import { directionOf } from '@router/console-kit/manifests'

/** Those of a brand's languages that mirror the page. */
export const rightToLeft = (languages: readonly string[]): string[] =>
  languages.filter((language) => directionOf(language) === 'rtl')
