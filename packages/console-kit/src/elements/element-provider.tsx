import { type ReactNode, useMemo } from 'react'
import { KitProvider } from '../kit-provider'
import type { Shared } from './connection'
import type { ElementProps } from './define-element'
import { useLanguage } from './use-language'

interface ElementProviderProps extends ElementProps {
  /** From the `rc-device` around it. */
  outer?: Shared
  children: ReactNode
}

/** A `KitProvider` that follows an element's attributes. */
export function ElementProvider({ element, outer, children }: ElementProviderProps): ReactNode {
  const { locale, texts } = useLanguage(element)
  const strings = useMemo(
    () => [texts, outer?.strings, element.strings].filter((layer) => !!layer),
    [texts, outer?.strings, element.strings],
  )
  const readOnly = element.readonly || outer?.readonly
  const host = useMemo(() => ({ readOnly }), [readOnly])
  return (
    <KitProvider locale={locale} strings={strings} host={host}>
      {children}
    </KitProvider>
  )
}
