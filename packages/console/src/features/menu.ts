import { SECTION_GROUPS } from '@router/console-kit/manifests'
import type { Brand, BrandSection } from '../brand/brand'
import { unknown } from '../user-error'
import { pageTitleId } from './manifests'
import { KIT_TABS, type Tab } from './tabs'

/** A section of an image's menu. */
export interface MenuSection {
  readonly id: string
  /** A message. */
  readonly title: string
  /** Where it is not the stock section's own. */
  readonly icon?: string
  readonly tabs: readonly Tab[]
}

const STOCK_IDS = Object.keys(SECTION_GROUPS)

export const sectionTitleId = ({ id }: Pick<BrandSection, 'id'>): string => pageTitleId({ route: `/${id}` })

/** The tabs that an entry of `tabs` stands for. A stock section's route takes those that no section names. */
function tabsFor(entry: string, tabs: readonly Tab[], sections: readonly BrandSection[]): Tab[] {
  const isNamed = ({ route }: Tab) => sections.some((section) => section.tabs.includes(route))
  return tabs.filter((tab) => tab.route === entry || (`/${tab.section}` === entry && !isNamed(tab)))
}

/** Sorts tabs into the brand's sections, or else the stock ones. A tab that no section holds is left out. */
export function menuOf(tabs: readonly Tab[], own?: readonly BrandSection[]): MenuSection[] {
  const sections: readonly BrandSection[] = own ?? STOCK_IDS.map((id) => ({ id, tabs: [`/${id}`] }))
  return sections
    .map((section) => ({
      id: section.id,
      title: section.title ? sectionTitleId(section) : `screens.${section.id}`,
      icon: section.icon && STOCK_IDS.includes(section.icon) ? `/${section.icon}` : section.icon,
      tabs: section.tabs.flatMap((entry) => tabsFor(entry, tabs, sections)),
    }))
    .filter((section) => section.tabs.length)
}

const repeated = (items: readonly string[]) => [...new Set(items.filter((item, index) => items.indexOf(item) < index))]

/** What is wrong with a brand's `sections`. `wanted` are the tabs that it has asked for: its own, and its packs'. */
export function menuProblems(
  { sections }: Pick<Brand, 'sections'>,
  wanted: readonly Tab[],
  menu: readonly MenuSection[],
): string[] {
  if (!sections) return []
  const routes = [...KIT_TABS, ...wanted].map(({ route }): string => route)
  const known = [...routes, ...STOCK_IDS.map((id) => `/${id}`)]
  const entries = sections.flatMap(({ tabs }) => tabs)
  const placed = menu.flatMap(({ tabs }) => tabs.map(({ route }) => route))
  return [
    ...entries.filter((entry) => !known.includes(entry)).map((entry) => unknown('screen', entry, known)),
    ...repeated(entries).map((entry) => `${entry} is listed twice.`),
    ...repeated(sections.map(({ id }) => id)).map((id) => `Two sections have the id "${id}".`),
    ...sections
      .filter(({ id }) => ['/home', '/login', ...routes].includes(`/${id}`))
      .map(({ id }) => `The route /${id} is taken. Choose another id.`),
    ...sections
      .filter(({ id, title, icon }) => !STOCK_IDS.includes(id) && !(title && icon))
      .map(({ id }) => `"${id}" is no stock section, so it needs a title and an icon.`),
    ...wanted
      .filter(({ route }) => !placed.includes(route))
      .map(({ route }) => `No section holds ${route}. Add it to one.`),
  ].map((problem) => `sections: ${problem}`)
}
