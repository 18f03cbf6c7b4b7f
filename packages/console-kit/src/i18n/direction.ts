/** The way that a language's lines run. */
export type Direction = 'ltr' | 'rtl'

// `Intl.Locale` has `getTextInfo` for this, but not in every browser.
const RIGHT_TO_LEFT_SCRIPT = /^(Adlm|Arab|Aran|Hebr|Mand|Mend|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/

/** Goes by the script, so `ku-Arab` runs right to left and `ku` does not. */
export const directionOf = (locale: string): Direction =>
  RIGHT_TO_LEFT_SCRIPT.test(`${new Intl.Locale(locale).maximize().script}`) ? 'rtl' : 'ltr'
