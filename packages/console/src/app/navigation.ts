import { brand, sections } from 'virtual:brand'
import { useStore } from '@router/console-kit'
import { HAS_ROLES, mayOpen, useAccess } from '@router/console-kit/unstable'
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
  /** A stock section's route, or path data. */
  icon: string
  tabs: Tab[]
}

export const HOME = '/home'

/** The sections and tabs that the menu file turns on, and that the user's role may open. */
export function useSections(): MenuSection[] {
  const { file } = useStore(menuState)
  const access = useAccess()
  return sections
    .map(([section, title, tabs, icon = section]) => ({
      route: section,
      icon,
      title: message(title),
      tabs: tabs
        .filter(([, , , group = '', flag, unlessInFile]) => !flag || isOn(file?.[group]?.[flag] ?? unlessInFile))
        .filter(([route]) => !HAS_ROLES || mayOpen(access, route))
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
