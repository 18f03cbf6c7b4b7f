import { useContext, useMemo } from 'react'
import { typesafeI18nObject } from 'typesafe-i18n'
import { LanguageContext } from './language'
import type { Messages } from './messages'

type Parameters<Text> = Text extends `${string}{${infer Name}:${infer Type}}${infer Rest}`
  ? Record<Name, Type extends 'number' ? number : string> & Parameters<Rest>
  : unknown

/** A function per message, which takes the parameters that its English text names. */
export type Translator<Of extends Messages> = {
  readonly [Key in keyof Of['texts']]: unknown extends Parameters<Of['texts'][Key]>
    ? () => string
    : (parameters: Parameters<Of['texts'][Key]>) => string
}

/**
 * A namespace's messages in the current language. The firmware build turns `t.key()` into an index; any other use
 * of `t` works too, but keeps the namespace's keys in the image.
 *
 * @example
 * const t = useMessages(messages)
 * return <p>{t.satellites({ count: 7 })}</p>
 */
export function useMessages<Of extends Messages>({ namespace, texts }: Of): Translator<Of> {
  const { locale, layers } = useContext(LanguageContext)
  return useMemo(() => {
    const merged: Record<string, string> = {}
    for (const key in texts)
      merged[key] = layers.reduce((text, layer) => layer[namespace]?.[key] || text, `${texts[key]}`)
    // The library answers every key with a function; a plain object can say that a key is unknown.
    const functions: Record<string, unknown> = typesafeI18nObject(locale, merged)
    return Object.fromEntries(Object.keys(merged).map((key) => [key, functions[key]])) as Translator<Of>
  }, [locale, layers, namespace, texts])
}
