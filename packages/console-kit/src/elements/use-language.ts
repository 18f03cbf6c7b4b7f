import { useEffect, useState } from 'react'
import type { Strings } from '../i18n/messages'

/** Each is a file beside the script, so a page downloads only its own. */
const TRANSLATIONS: Partial<Record<string, () => Promise<Strings>>> = {
  de: async () => (await import('../locales/de')).de,
  fr: async () => (await import('../locales/fr')).fr,
  zh: async () => (await import('../locales/zh')).zh,
}

function nearestLang(element: Element): string | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host && nearestLang(host))
}

/** Pages write tags such as `zh_CN`, or none, on which `Intl` would throw. */
function localeOf(element: Element): string {
  try {
    return Intl.getCanonicalLocales(nearestLang(element)?.replaceAll('_', '-'))[0] ?? 'en'
  } catch {
    return 'en'
  }
}

/** The locale of the nearest `lang` attribute, and its texts once they have arrived. */
export function useLanguage(element: Element): { locale: string; texts?: Strings } {
  const [locale, setLocale] = useState(() => localeOf(element))
  const [loaded, setLoaded] = useState<Record<string, Strings>>({})
  const language = `${locale.split('-')[0]}`

  useEffect(() => {
    const observer = new MutationObserver(() => setLocale(localeOf(element)))
    for (const root of [element.ownerDocument, element.getRootNode()])
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] })
    return () => observer.disconnect()
  }, [element])

  useEffect(() => {
    // Without the file, English stays.
    TRANSLATIONS[language]?.().then((texts) => setLoaded((known) => ({ ...known, [language]: texts })), reportError)
  }, [language])

  return { locale, texts: loaded[language] }
}
