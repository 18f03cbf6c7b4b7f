import { type ReactNode, useContext, useMemo, useSyncExternalStore } from 'react'
import { type Host, HostContext } from './host/host'
import { createFormat } from './i18n/create-format'
import { LanguageContext } from './i18n/language'
import type { Strings } from './i18n/messages'
import type { Theme } from './theme/create-theme'
import { variableName } from './theme/defaults'

/** What `KitProvider` takes. A nested provider changes only what it is given. */
export interface KitProviderProps {
  /** A BCP 47 tag, for numbers and units. The text comes from `strings`. */
  locale?: string
  /** A language from `@router/console-kit/locales/…`, your overrides, or a list of such layers. */
  strings?: Strings | readonly Strings[]
  /** From `createTheme`. */
  theme?: Theme
  /** Which half of `theme` applies. The default is `light`. */
  colorScheme?: 'light' | 'dark' | 'system'
  host?: Host
  children?: ReactNode
}

const darkQuery = () => matchMedia('(prefers-color-scheme: dark)')

function subscribeToScheme(listener: () => void) {
  const query = darkQuery()
  query.addEventListener('change', listener)
  return () => query.removeEventListener('change', listener)
}

/**
 * Sets language, strings, theme and host for the components below it.
 *
 * @example
 * <KitProvider locale="de" strings={[de, { wifi: { ssid: 'Netzname' } }]} host={{ readOnly: true }}>
 */
export function KitProvider({ locale, strings, theme, colorScheme, host, children }: KitProviderProps): ReactNode {
  const outerLanguage = useContext(LanguageContext)
  const outerHost = useContext(HostContext)
  const prefersDark = useSyncExternalStore(
    subscribeToScheme,
    () => darkQuery().matches,
    () => false,
  )
  const scheme = colorScheme === 'dark' || (colorScheme === 'system' && prefersDark) ? 'dark' : 'light'

  const language = useMemo(() => {
    // Another language starts again from English, not from the outer language's text.
    const inherited = locale && locale !== outerLanguage.locale ? [] : outerLanguage.layers
    const tag = locale ?? outerLanguage.locale
    return { locale: tag, layers: inherited.concat(strings ?? []), format: createFormat(tag) }
  }, [locale, strings, outerLanguage])
  const mergedHost = useMemo(() => ({ ...outerHost, ...host }), [outerHost, host])
  const variables = Object.entries(theme?.[scheme] ?? {}).map(([token, value]) => [variableName(token), value])

  return (
    <LanguageContext.Provider value={language}>
      <HostContext.Provider value={mergedHost}>
        <div
          lang={locale}
          style={{ display: 'contents', colorScheme: theme && scheme, ...Object.fromEntries(variables) }}
        >
          {children}
        </div>
      </HostContext.Provider>
    </LanguageContext.Provider>
  )
}
