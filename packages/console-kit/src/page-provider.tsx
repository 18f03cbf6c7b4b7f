import { type ReactNode, useContext, useMemo } from 'react'
import { type Host, HostContext } from './host/host'
import { LanguageContext } from './i18n/language'

export interface PageProviderProps {
  locale: string
  host: Host
  children?: ReactNode
}

/** What a firmware needs of `KitProvider`: its texts are compiled in, and its theme is a style sheet. */
export function PageProvider({ locale, host, children }: PageProviderProps): ReactNode {
  const english = useContext(LanguageContext)
  const language = useMemo(() => ({ ...english, locale }), [english, locale])
  return (
    <LanguageContext.Provider value={language}>
      <HostContext.Provider value={host}>{children}</HostContext.Provider>
    </LanguageContext.Provider>
  )
}
