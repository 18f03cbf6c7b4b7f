import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { type Feature, PACKS, STOCK_FEATURES } from '@router/console-kit/manifests'
import type { Brand } from '../brand/brand'
import { featureSchema, issuesOf } from '../brand/brand-schema'
import { importSource } from '../import-source'
import { KIT_SOURCE } from '../paths'
import { failOn, UserError } from '../user-error'

/** A manifest, and where it comes from. */
export interface Manifest extends Feature {
  /** Its paths start here. */
  readonly folder: string
  readonly pack?: string
  /** It is the brand's own. */
  readonly own?: boolean
}

const inKit = (feature: Feature, pack?: string): Manifest => ({
  ...feature,
  pack,
  folder: join(KIT_SOURCE, 'features', feature.id),
})

/** The stock features, then those of every pack. */
export const KIT_MANIFESTS: readonly Manifest[] = [
  ...STOCK_FEATURES.map((feature) => inKit(feature)),
  ...Object.entries(PACKS).flatMap(([pack, features]) => features.map((feature) => inKit(feature, pack))),
]

const EXTENSIONS = ['', '.ts', '.tsx', '.js', '.jsx']

/** The file that a manifest's path means, with or without its extension. */
export const fileOf = (folder: string, path: string): string | undefined =>
  EXTENSIONS.map((extension) => resolve(folder, path) + extension).find(
    (file) => /\.\w+$/.test(file) && existsSync(file),
  )

export const pageTitleId = ({ route }: { route: string }): `${string}.${string}` =>
  `pages.${route.slice(1).replace(/\W/g, '_')}`

async function loadManifest(brandFolder: string, given: string | Feature): Promise<Manifest> {
  if (typeof given !== 'string') return { ...given, folder: brandFolder, own: true }
  const file = fileOf(resolve(brandFolder, given), 'feature') ?? fileOf(brandFolder, given)
  if (!file) throw new UserError(`features: "${given}" has no feature.ts. Give its folder, from the brand folder.`)
  const { default: feature } = await importSource<{ default?: Feature }>(file)
  if (!feature) throw new UserError(`${file} must end with: export default defineFeature({ … })`)
  failOn(issuesOf(featureSchema, feature), file)
  return { ...feature, folder: dirname(file), own: true }
}

/** A brand's `features`. */
export const loadOwnManifests = ({ features = [] }: Partial<Brand>, folder: string): Promise<Manifest[]> =>
  Promise.all(features.map((given) => loadManifest(folder, given)))
