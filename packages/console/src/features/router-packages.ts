import type { RouterPackage } from '@router/console-kit/manifests'
import type { Manifest } from './manifests'
import { serves } from './own-drivers'
import { isCore, type Selection, withRequired } from './selection'
import type { Tab } from './tabs'

/** The OpenWrt packages that these features name, each once. It is an extra only if it is one to them all. */
export function packagesOf(features: readonly Manifest[]): RouterPackage[] {
  const byName = new Map<string, RouterPackage>()
  for (const wanted of features.flatMap(({ packages = [] }) => packages))
    if (!byName.has(wanted.name) || !wanted.extra) byName.set(wanted.name, wanted)
  return [...byName.values()]
}

/** Those of a tab's feature, and of all that it requires. */
export const packagesOfTab = ({ feature, route }: Tab, { known }: Pick<Selection, 'known'>): RouterPackage[] =>
  packagesOf(withRequired([feature.id], known)).filter(({ routes }) => routes?.includes(route) ?? true)

/** A tab with packages stays in the menu, to say how to install them, unless it needs what no package would bring. */
export function needsToBeListed(tab: Tab, selection: Pick<Selection, 'known'>): readonly string[] {
  if (!packagesOfTab(tab, selection).length) return tab.needs
  return tab.needs.filter((id) => selection.known.some((feature) => isCore(feature) && serves(feature, id)))
}
