import { type BackendName, CORE_FEATURES, PACKS } from '@router/console-kit/manifests'
import type { Brand } from '../brand/brand'
import { type BoundFeature, bind, bindKit } from './bindings'
import { type Card, chooseCards, isCardFile } from './cards'
import { loadOwnManifests } from './manifests'
import { type MenuSection, menuOf } from './menu'
import { serves, withOwnDrivers } from './own-drivers'
import { inMenuOrder, manifestOfPages, type Tab, tabsIn } from './tabs'

/** What of all features goes into a brand's image. */
export interface Selection {
  /** Every feature that the brand could have. */
  readonly known: readonly BoundFeature[]
  /** Those whose bindings are in the image, each after what it requires. */
  readonly features: readonly BoundFeature[]
  /** Those of which the image holds only what a pack `uses`, with the ids of these resources. */
  readonly inPart: ReadonlyMap<BoundFeature, readonly string[]>
  /** In the menu's order. */
  readonly tabs: readonly Tab[]
  readonly menu: readonly MenuSection[]
  /** Home's cards, unless it is the stock one. */
  readonly cards?: readonly Card[]
}

export type Choice = Pick<Brand, 'packs' | 'omit' | 'flags' | 'sections' | 'home' | 'slots'> & {
  backend: BackendName
  folder?: string
}

export const isCore = ({ id }: { id: string }): boolean => CORE_FEATURES.some((core) => core.id === id)

function isOmitted({ omit = [], backend, packs }: Choice, { route, section, feature, isExtra }: Tab): boolean {
  const lacksRoom = isExtra && backend === 'openwrt' && !packs?.includes('extras')
  return !feature.own && (lacksRoom || omit.includes(route) || omit.includes(`/${section}`))
}

/** The kit's features and the brand's own, with their bindings. */
export async function loadFeatures(
  brand: Partial<Brand>,
  folder: string,
  backend: BackendName,
): Promise<BoundFeature[]> {
  const own = [
    ...(await loadOwnManifests(brand, folder)),
    ...(brand.pages ? [manifestOfPages(brand.pages, folder)] : []),
  ]
  return withOwnDrivers([...(await bindKit(backend)), ...(await bind(own, backend))])
}

/** The tabs of these features that a back end can serve. */
function servedTabs(
  features: readonly BoundFeature[],
  known: readonly BoundFeature[],
  { backend, flags, packs }: Choice,
): Tab[] {
  const isBound = (id: string) => known.some((feature) => serves(feature, id))
  return features
    .flatMap((feature) => tabsIn(feature, flags))
    .filter(({ only = backend, alsoWith }) => only === backend || packs?.some((pack) => pack === alsoWith))
    .filter(({ needs }) => needs.every(isBound))
}

/** The packs that have anything to offer on a back end. */
export const servedPacks = (known: readonly BoundFeature[], backend: BackendName): string[] =>
  Object.keys(PACKS).filter((name) => {
    const features = known.filter(({ pack }) => pack === name)
    if (features.some(({ tabs, cards, bindingFile }) => !tabs && cards && bindingFile)) return true
    // A pack without tabs adds to a stock one, which webapi images have whole.
    if (!features.some(({ tabs }) => tabs)) return backend === 'openwrt'
    return servedTabs(features, known, { backend }).length
  })

/** The ids of the features that one requires, and of those that bind what it uses. */
export const neededBy = ({ requires = [], uses = [] }: BoundFeature, known: readonly BoundFeature[]): string[] => [
  ...requires,
  ...known.filter((other) => uses.some((id) => serves(other, id))).map(({ id }) => id),
]

/** These features and all that they need. */
export function withRequired(
  ids: readonly string[],
  known: readonly BoundFeature[],
  needed = neededBy,
): BoundFeature[] {
  const seen = new Set<string>()
  const visit = (id: string): BoundFeature[] => {
    const feature = !seen.has(id) && known.find((candidate) => candidate.id === id)
    seen.add(id)
    return feature ? [...needed(feature, known).flatMap(visit), feature] : []
  }
  return ids.flatMap(visit)
}

const chosenFeatures = (known: readonly BoundFeature[], choice: Choice): BoundFeature[] =>
  known.filter(({ pack }) => !pack || (choice.packs as readonly string[] | undefined)?.includes(pack))

const availableFeatures = (known: readonly BoundFeature[], choice: Choice): BoundFeature[] =>
  withRequired(
    chosenFeatures(known, choice).map(({ id }) => id),
    known,
  )

/** Has each feature require those that complete it, as far as the brand has chosen them or something that needs them. */
function completed(known: readonly BoundFeature[], choice: Choice): BoundFeature[] {
  const completersOf = (id: string, among: readonly BoundFeature[]) =>
    among.flatMap((other) => (other.completes === id ? other.id : []))
  // `known` may come from a selection with more packs.
  const bare = known.map((feature) => ({
    ...feature,
    requires: feature.requires?.filter((id) => !completersOf(feature.id, known).includes(id)),
  }))
  const available = availableFeatures(bare, choice)
  return bare.map((feature) => ({
    ...feature,
    requires: [...(feature.requires ?? []), ...completersOf(feature.id, available)],
  }))
}

/** The tabs that a menu can hold. A stock tab is not offered on the strength of a pack that the brand lacks. */
export function offeredTabs(known: readonly BoundFeature[], choice: Choice): Tab[] {
  const available = availableFeatures(known, choice)
  const tabs = chosenFeatures(known, choice).flatMap((feature) =>
    servedTabs([feature], feature.own ? known : available, choice),
  )
  return inMenuOrder(tabs.filter((tab) => !isOmitted(choice, tab)))
}

/** What these features come to. A brand's own code may use any resource, so it gets every feature whole. */
function featuresFor(
  ids: readonly string[],
  known: readonly BoundFeature[],
  { slots, home }: Choice,
): Pick<Selection, 'features' | 'inPart'> {
  const all = withRequired(ids, known)
  if (slots || home?.some(isCardFile) || known.some(({ own }) => own)) return { features: all, inPart: new Map() }
  const whole = withRequired(ids, known, ({ requires = [] }) => [...requires])
  const used = whole.flatMap(({ uses = [] }) => uses)
  const inPart = new Map(
    all
      .filter((feature) => !whole.includes(feature))
      .map((feature) => [feature, used.filter((id) => serves(feature, id))] as const)
      .filter(([, resources]) => resources.length),
  )
  return { features: all.filter((feature) => whole.includes(feature) || inPart.has(feature)), inPart }
}

/** Whether an image has a binding or a driver for a resource. */
export const holds = ({ features, inPart }: Selection, id: string): boolean =>
  features.some((feature) => inPart.get(feature)?.includes(id) ?? serves(feature, id))

/** Takes the stock tabs, adds the brand's packs and features, leaves out what it omits, and follows `requires`. */
export function select(loaded: readonly BoundFeature[], choice: Choice): Selection {
  const known = completed(loaded, choice)
  const menu = menuOf(offeredTabs(known, choice), choice.sections)
  const tabs = menu.flatMap((section) => section.tabs)
  const isAlwaysIn = (feature: BoundFeature) => feature.own && (!feature.tabs?.length || feature.brought)
  const tabless = known.filter((feature) => isCore(feature) || isAlwaysIn(feature))
  const ids = [...tabless, ...tabs.map(({ feature }) => feature)].map(({ id }) => id)
  const { features, inPart } = featuresFor(ids, known, choice)
  return { known, tabs, menu, features, inPart, cards: chooseCards(features, choice.folder ?? '', choice.home) }
}
