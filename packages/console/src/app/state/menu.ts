import { brand } from 'virtual:brand'
import { readText } from '@router/console-kit/unstable'
import { atom } from 'nanostores'
import { reload } from './drafts'
import { isOn, type MenuFile, parseMenuFile } from './menu-file'
import { save } from './storage'

/** Both are missing while it loads. */
export const menuState = atom<{ file?: MenuFile; failure?: string }>({})

const TIMEOUT_MS = 15_000

export const languagesOf = (file?: MenuFile): string[] =>
  brand.languages.filter((language) => language !== 'zh' || !file || isOn(file.config?.show_zh))

export function setLanguage(language: string): void {
  // Without storage, only the URL can carry the choice through the reload.
  if (!save('localStorage', 'language', language))
    history.replaceState(history.state, '', `?language=${language}${location.hash}`)
  reload()
}

export async function loadMenu(): Promise<void> {
  try {
    const url = new URL(brand.menuUrl, location.href)
    url.searchParams.set('static', '1')
    url.searchParams.set('time', `${Date.now()}`)
    const reply = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    if (!reply.ok) throw new Error(`HTTP ${reply.status}`)
    const file = parseMenuFile(await readText(await reply.blob()))
    const offered = languagesOf(file)
    menuState.set({ file })
    if (offered[0] && !offered.includes(document.documentElement.lang))
      setLanguage(offered.includes('en') ? 'en' : offered[0])
  } catch (error) {
    menuState.set({ failure: `menu_conf.json · ${(error as Error).message}` })
  }
}
