/** One feature's English text, by key. A text may hold parameters and plurals: `{count:number} {{rule|rules}}`. */
export interface Messages<Texts extends Record<string, string> = Record<string, string>> {
  readonly namespace: string
  readonly texts: Texts
}

/** The same keys in another language. */
export type Translation<Of extends Messages> = Record<keyof Of['texts'], string>

/** Texts by namespace and key. Whatever is missing falls back on English. */
export type Strings = Readonly<Record<string, Readonly<Record<string, string | undefined>> | undefined>>

/**
 * Declares a namespace with its English text. The firmware build reads both arguments, so write them as literals.
 *
 * @example
 * const messages = defineMessages('gps', { title: 'Position', satellites: 'Satellites: {count:number}' })
 */
export const defineMessages = <const Texts extends Record<string, string>>(
  namespace: string,
  texts: Texts,
): Messages<Texts> => ({ namespace, texts })
