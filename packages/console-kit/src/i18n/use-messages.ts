import { useContext, useMemo } from 'react'
import { LanguageContext } from './language'
import type { Messages } from './messages'

type Named<Text> = Text extends `${string}{${infer Name}:${infer Type}}${infer Rest}`
  ? Record<Name, Type extends 'number' ? number : string> & Named<Rest>
  : unknown

type Counted<Plural> = Plural extends `${infer Name}:${string}` ? Record<Name, number> : unknown

type Parameters<Text> = Text extends `${infer Before}{{${infer Plural}}}${infer After}`
  ? Named<Before> & Counted<Plural> & Parameters<After>
  : Named<Text>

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
  const { layers, format } = useContext(LanguageContext)
  return useMemo(() => {
    const entries = Object.entries(texts).map(([key, english]) => {
      const text = layers.reduce((found, layer) => layer[namespace]?.[key] || found, english)
      return [key, (parameters?: Record<string, unknown>) => format(text, parameters)]
    })
    return Object.fromEntries(entries)
  }, [layers, format, namespace, texts])
}
