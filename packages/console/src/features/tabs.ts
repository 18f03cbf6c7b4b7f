import { type FeatureTab, SECTION_GROUPS, type Section } from '@router/console-kit/manifests'
import type { Page } from '../brand/brand'
import { fileOf, KIT_MANIFESTS, type Manifest, pageTitleId } from './manifests'

/** An export of a module. */
export interface Import {
  readonly file: string
  readonly name: string
}

/** A place in the menu file. */
export interface Flag {
  readonly group: string
  readonly key: string
  /** A menu file that does not know it leaves the tab on. */
  readonly onByDefault: boolean
}

/** A tab as it goes into an image. */
export interface Tab extends Omit<FeatureTab, 'flag' | 'component' | 'needs'> {
  readonly feature: Manifest
  readonly flag?: Flag
  readonly component: Import
  readonly needs: readonly string[]
}

/** From `./file#ExportName`. Without `#`, it is the default export. */
export function importOf(folder: string, path: string): Import {
  const [file = '', name = 'default'] = path.split('#')
  return { file: fileOf(folder, file) ?? file, name }
}

const STOCK_ORDERS = new Map(KIT_MANIFESTS.flatMap(({ tabs = [] }) => tabs.map(({ route, order }) => [route, order])))

/** `flags` gives a tab another key in its group, by route. */
export const tabsIn = (feature: Manifest, flags: Readonly<Record<string, string>> = {}): Tab[] =>
  (feature.tabs ?? []).map(({ flag, component, needs = [], ...tab }) => {
    const [group = '', ...key] = flag?.toLowerCase().split('.') ?? []
    const remapped = !feature.own && flags[tab.route]?.toLowerCase()
    return {
      // A tab that replaces a stock one keeps its place.
      order: STOCK_ORDERS.get(tab.route),
      ...tab,
      feature,
      needs,
      component: importOf(feature.folder, component),
      flag: flag && { group, key: remapped || key.join('.'), onByDefault: !!feature.pack },
    }
  })

const SECTIONS = Object.keys(SECTION_GROUPS)
const LAST = Number.MAX_SAFE_INTEGER

export const inMenuOrder = (tabs: readonly Tab[]): Tab[] =>
  tabs.toSorted(
    (a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || (a.order ?? LAST) - (b.order ?? LAST),
  )

/** Every tab of the kit, the packs' too. */
export const KIT_TABS = inMenuOrder(KIT_MANIFESTS.flatMap((feature) => tabsIn(feature)))

/** The tabs that a brand has without any pack. */
export const STOCK_TABS = KIT_TABS.filter(({ feature }) => !feature.pack)

/** A brand's `pages` are one feature that has nothing but tabs. */
export const manifestOfPages = (pages: readonly Page[], folder: string): Manifest => ({
  id: 'pages',
  folder,
  own: true,
  tabs: pages.map(({ route, component, flag }) => {
    const section = route.split('/')[1] as Section
    return {
      route,
      section,
      component,
      title: pageTitleId({ route }),
      flag: flag ? `${SECTION_GROUPS[section]}.${flag}` : undefined,
    }
  }),
})
