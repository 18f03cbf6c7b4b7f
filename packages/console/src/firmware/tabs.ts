import { resolve } from 'node:path'
import { isOmitted, type LoadedBrand } from '../brand/load-brand'
import { pageTitleId } from '../brand/translations'
import { SCREENS } from '../screens/all'
import { SECTION_GROUPS, type Section } from '../screens/screen'

/** An export of a module. */
export interface Import {
  source: string
  name: string
}

/** A stock screen or a brand's page, as it goes into an image. */
export interface Tab {
  route: string
  group: string
  flag?: string
  titleId: string
  component: Import
  props?: object
}

export function importOf({ folder }: LoadedBrand, path: string): Import {
  const [file = '', name = 'default'] = path.split('#')
  return { source: resolve(folder, file), name }
}

export const groupOf = (route: string): string => SECTION_GROUPS[route.split('/')[1] as Section]

export const tabsOf = (brand: LoadedBrand): Tab[] =>
  [
    ...SCREENS.filter(({ route }) => !isOmitted(brand, route)).map(({ route, flag, title, component, props }) => ({
      route,
      flag: brand.flags?.[route] ?? flag,
      titleId: `screens.${title}`,
      component: { source: '@router/console-kit', name: component },
      props,
    })),
    ...(brand.pages ?? []).map((page) => ({
      ...page,
      titleId: pageTitleId(page),
      component: importOf(brand, page.component),
    })),
  ].map((tab) => ({ ...tab, group: groupOf(tab.route), flag: tab.flag?.toLowerCase() }))
