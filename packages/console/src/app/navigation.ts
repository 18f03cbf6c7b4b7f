import { brand, sections } from 'virtual:brand'
import { useStore } from '@router/console-kit'
import { message } from './compiled-messages'
import type { RuntimeBrand } from './runtime-brand'
import { menuState } from './state/menu'
import { isOn } from './state/menu-file'

export interface Tab {
  route: string
  title: string
  /** Its index in the lazy chunk. */
  page: number
}

export interface MenuSection {
  route: string
  title: string
  tabs: Tab[]
}

export const HOME = '/home'

/** The sections and tabs that the menu file turns on. */
export function useSections(): MenuSection[] {
  const { file } = useStore(menuState)
  return sections
    .map(([section, title, tabs]) => ({
      route: section,
      title: message(title),
      tabs: tabs
        .filter(([, , , group = '', flag, unlessInFile]) => !flag || isOn(file?.[group]?.[flag] ?? unlessInFile))
        .map(([route, tabTitle, page]) => ({ route, title: message(tabTitle), page })),
    }))
    .filter(({ tabs }) => tabs.length)
}

export const holds = ({ route, tabs }: MenuSection, path: string): boolean =>
  route === path || tabs.some((tab) => tab.route === path)

export const useTab = (route: string): Tab | undefined =>
  useSections()
    .flatMap(({ tabs }) => tabs)
    .find((tab) => tab.route === route)

/** Whether this build has a route at all, whatever the menu file says. */
export const isKnownRoute = (route: string): boolean =>
  route === HOME || sections.some(([section, , tabs]) => route === section || tabs.some(([own]) => route === own))

/** The brand, as the menu file's `corporation` and `menu_version` shape it. */
export function useBrand(): RuntimeBrand {
  const config = useStore(menuState).file?.config
  const version = `${config?.menu_version}`.toLowerCase()
  const menu = version === 'old' ? 'flat' : version === 'new' ? 'tree' : brand.menu
  return { ...brand, ...brand.corporations?.[`${config?.corporation}`.toLowerCase()], menu }
}
