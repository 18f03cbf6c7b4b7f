import { createContext, type ReactNode, useContext, useMemo, useSyncExternalStore } from 'react'
import { type Host, HostContext } from './host/host'
import { createFormat } from './i18n/create-format'
import { directionOf } from './i18n/direction'
import { inOrder } from './i18n/in-order'
import { LanguageContext } from './i18n/language'
import type { Strings } from './i18n/messages'
import { filterFields } from './model/schema'
import type { Theme } from './theme/create-theme'
import { variableName } from './theme/defaults'

/** What `KitProvider` takes. A nested provider changes only what it is given. */
export interface KitProviderProps {
  /** A BCP 47 tag, for numbers and units. The text comes from `strings`. */
  locale?: string
  /** The default is the direction of `locale`. */
  dir?: 'ltr' | 'rtl'
  /** A language from `@router/console-kit/locales/…`, your overrides, or a list of such layers. */
  strings?: Strings | readonly Strings[]
  /** From `createTheme`. */
  theme?: Theme
  /** The default is the page's `color-scheme`, or `light` with a `theme`. */
  colorScheme?: 'light' | 'dark' | 'system'
  host?: Host
  children?: ReactNode
}

const LookContext = createContext<Pick<KitProviderProps, 'theme' | 'colorScheme'>>({})

const darkQuery = () => matchMedia('(prefers-color-scheme: dark)')

function subscribeToScheme(listener: () => void) {
  const query = darkQuery()
  query.addEventListener('change', listener)
  return () => query.removeEventListener('change', listener)
}

const subscribeToNothing = () => () => {}

/** Only `system` asks the browser, so tests in jsdom need no `matchMedia`. */
function useScheme(wanted: KitProviderProps['colorScheme']): 'light' | 'dark' {
  const follows = wanted === 'system'
  const dark = useSyncExternalStore(
    follows ? subscribeToScheme : subscribeToNothing,
    () => (follows ? darkQuery().matches : wanted === 'dark'),
    () => wanted === 'dark',
  )
  return dark ? 'dark' : 'light'
}

/**
 * Sets language, strings, theme and host for the components below it.
 *
 * @example
 * <KitProvider locale="de" strings={[de, { wifi: { ssid: 'Netzname' } }]} host={{ readOnly: true }}>
 */
export function KitProvider({ locale, dir, strings, theme, colorScheme, host, children }: KitProviderProps): ReactNode {
  const outerLanguage = useContext(LanguageContext)
  const outerHost = useContext(HostContext)
  const outerLook = useContext(LookContext)
  const look = { theme: theme ?? outerLook.theme, colorScheme: colorScheme ?? outerLook.colorScheme }
  const scheme = useScheme(look.colorScheme)
  const direction = dir ?? (locale ? directionOf(locale) : undefined)

  const language = useMemo(() => {
    // Another language starts again from English, not from the outer language's text.
    const inherited = locale && locale !== outerLanguage.locale ? [] : outerLanguage.layers
    const tag = locale ?? outerLanguage.locale
    const draw = direction ? { ltr: undefined, rtl: inOrder }[direction] : outerLanguage.draw
    return { locale: tag, draw, layers: inherited.concat(strings ?? []), format: createFormat(tag) }
  }, [locale, direction, strings, outerLanguage])
  const mergedHost = useMemo(
    () => ({ ...outerHost, ...filterFields(host ?? {}, (_, value) => value !== undefined) }),
    [outerHost, host],
  )
  const styled = theme || colorScheme
  // Without a theme, `color-scheme` alone picks the defaults, and the page's own variables stay in force.
  const tokens = (styled && look.theme?.[scheme]) || {}
  const variables = Object.entries(tokens).map(([token, value]) => [variableName(token), value])

  return (
    <LanguageContext.Provider value={language}>
      <HostContext.Provider value={mergedHost}>
        <LookContext.Provider value={look}>
          <div
            lang={locale}
            dir={direction}
            style={{ display: 'contents', colorScheme: styled && scheme, ...Object.fromEntries(variables) }}
          >
            {children}
          </div>
        </LookContext.Provider>
      </HostContext.Provider>
    </LanguageContext.Provider>
  )
}
