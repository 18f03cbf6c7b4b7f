import { normalizePath, type Rolldown } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import type { BoundFeature } from '../features/bindings'
import { serves } from '../features/own-drivers'
import { isCore, type Selection, withRequired } from '../features/selection'
import { KIT_SOURCE } from '../paths'
import { failOn } from '../user-error'
import { hasFreeCode } from './stock-code'

/** The features whose bindings load with the entry, and those that load with the other screens. */
export interface BindingTables {
  readonly entry: readonly BoundFeature[]
  readonly lazy: readonly BoundFeature[]
}

/** Sign-in and Home come first. */
export function tablesOf({ selection: { features } }: LoadedBrand): BindingTables {
  return { entry: features.filter(isCore), lazy: features.filter((feature) => !isCore(feature)) }
}

/** Without a bundle to look at, a brand's pages and slots may use any stock resource at any time. */
export function developmentTables({ selection: { features, known } }: LoadedBrand): BindingTables {
  return { entry: known.filter((feature) => !feature.pack || features.includes(feature)), lazy: [] }
}

/** The brand, with the stock features that its pages and slots have turned out to use among those selected. */
export function asBound({ brand, tables }: { brand: LoadedBrand; tables: BindingTables }): LoadedBrand {
  if (!hasFreeCode(brand)) return brand
  const features = [...new Set([...brand.selection.features, ...tables.entry, ...tables.lazy])]
  return { ...brand, selection: { ...brand.selection, features } }
}

interface BundledResource {
  readonly id: string
  readonly provider: BoundFeature
  readonly inEntry: boolean
}

/** The resources that survived tree shaking. Each is exported under its id, from the model or its feature's folder. */
function resourcesIn(chunks: readonly Rolldown.OutputChunk[], { known, features }: Selection): BundledResource[] {
  // Without the pack that completes it, a stock feature copes with the resources that its back end lacks.
  const providers = known.filter((feature) => !feature.completes || features.includes(feature))
  const isBelow = (folder: string, file: string) => file.startsWith(`${normalizePath(folder)}/`)
  return chunks.flatMap(({ modules, isEntry }) =>
    Object.entries(modules).flatMap(([file, { renderedExports }]) =>
      renderedExports.flatMap((id) => {
        // A brand's own binding or driver replaces a stock one.
        const provider = providers.findLast((feature) => serves(feature, id))
        const isModel = isBelow(KIT_SOURCE, file) && /\/model(\.ts$|\/)/.test(file)
        return provider && (isModel || (provider.own && isBelow(provider.folder, file)))
          ? { id, provider, inEntry: isEntry }
          : []
      }),
    ),
  )
}

/**
 * Tables that serve every resource of a bundle, or nothing if these do. A brand's pages and slots have no manifest, so
 * they get the stock bindings that they use. A feature must ask for them.
 */
export function mendTables(
  brand: LoadedBrand,
  tables: BindingTables,
  chunks: readonly Rolldown.OutputChunk[],
): BindingTables | undefined {
  const { known, features, inPart } = brand.selection
  const isDropped = ({ id, provider }: BundledResource) => inPart.get(provider)?.includes(id) === false
  const isInTime = ({ provider, inEntry }: BundledResource) =>
    tables.entry.includes(provider) || (!inEntry && tables.lazy.includes(provider))
  const unserved = resourcesIn(chunks, brand.selection).filter((resource) => isDropped(resource) || !isInTime(resource))
  if (!unserved.length) return undefined

  const mayBind = ({ provider }: BundledResource) =>
    features.includes(provider) || (!provider.pack && hasFreeCode(brand))
  const unselected = unserved.filter((resource) => isDropped(resource) || !mayBind(resource))
  failOn(
    unselected.map(({ id, provider }) => {
      const remedy = provider.pack
        ? `'${provider.pack}' to packs`
        : `'${provider.id}' to \`requires\` in the feature that uses it`
      return `The image uses "${id}", but not its binding. Add ${remedy}.`
    }),
    brand.folder,
  )

  const providers = (resources: readonly BundledResource[]) => resources.map(({ provider }) => provider)
  const early = unserved.filter(({ inEntry }) => inEntry)
  // A binding that another replaces comes first too. Loaded later, it would take its place back.
  const replaced = tables.lazy.filter((feature) => early.some(({ id }) => serves(feature, id)))
  const entry = [...new Set([...tables.entry, ...replaced, ...providers(early)])]
  const added = withRequired(
    providers(unserved).map(({ id }) => id),
    known,
  )
  return { entry, lazy: [...new Set([...tables.lazy, ...added])].filter((feature) => !entry.includes(feature)) }
}
