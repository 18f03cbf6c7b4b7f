import type { FeatureCard } from '@router/console-kit/manifests'
import { unknown } from '../user-error'
import type { Manifest } from './manifests'
import { type Import, importOf } from './tabs'

/** A card as it goes onto Home. */
export interface Card extends Omit<FeatureCard, 'component'> {
  readonly component: Import
  /** A card that a brand names by its file has none. */
  readonly feature?: Manifest
}

export const isCardFile = (entry: string): boolean => entry.startsWith('.')

export const cardsIn = (features: readonly Manifest[]): Card[] =>
  features.flatMap((feature) =>
    (feature.cards ?? []).map((card) => ({ ...card, feature, component: importOf(feature.folder, card.component) })),
  )

/** Home first says whether the router is online. The narrow cards below that stand together, to share a row. */
function rankOf({ id, first, wide }: Card): number {
  if (id === 'connection') return 0
  return first ? 1 + Number(!!wide) : 3
}

/** The cards of a brand's `home`, or else all. It gives nothing if those are just the kit's `Dashboard`. */
export function chooseCards(
  features: readonly Manifest[],
  folder: string,
  home?: readonly string[],
): Card[] | undefined {
  const offered = cardsIn(features)
  if (!home) {
    const isStock = offered.every(({ feature }) => feature?.id === 'dashboard')
    return isStock ? undefined : offered.toSorted((a, b) => rankOf(a) - rankOf(b))
  }
  return home.flatMap((entry) =>
    isCardFile(entry) ? { id: entry, component: importOf(folder, entry) } : offered.filter(({ id }) => id === entry),
  )
}

export function cardProblems(features: readonly Manifest[], home: readonly string[] = []): string[] {
  const ids = cardsIn(features).map(({ id }) => id)
  const twice = (items: readonly string[]) => items.filter((item, index) => items.indexOf(item) < index)
  return [
    ...home
      .filter((entry) => !isCardFile(entry) && !ids.includes(entry))
      .map((entry) => `home: ${unknown('card', entry, ids)}`),
    ...twice(home).map((entry) => `home: "${entry}" is listed twice.`),
    ...twice(ids).map((id) => `features: Two cards have the id "${id}".`),
  ]
}
