import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ConfigResource } from '@router/console-kit/config'
import type { Resource, Source } from '@router/console-kit/device'
import * as stock from '@router/console-kit/device'
import type { FeatureBindings } from '@router/console-kit/openwrt'
import { KIT_MANIFESTS } from '../features/manifests'
import { UserError, unknown } from '../user-error'

/** What the shell can read and save: the stock features and every pack. */
export interface Known {
  readonly sources: readonly Source[]
  /** How the packs take part in a config. */
  readonly described: readonly ConfigResource[]
  /** All that a config may name. */
  readonly resources: readonly (Source | ConfigResource)[]
  readonly features: readonly FeatureBindings[]
}

const isSource = (value: unknown): value is Source =>
  ['reading', 'settings', 'collection'].includes(`${(value as Resource | undefined)?.kind}`)

export async function loadKnown(): Promise<Known> {
  const withEntry = KIT_MANIFESTS.filter(({ pack, folder }) => pack && existsSync(join(folder, 'device.ts')))
  const packs: object[] = await Promise.all(
    withEntry.map(({ id }) => import(/* @vite-ignore */ `@router/console-kit/features/${id}/device`)),
  )
  const exported = [stock, ...packs].flatMap((module) => Object.entries<unknown>({ ...module }))
  const endingIn = (suffix: string) => exported.flatMap(([name, value]) => (name.endsWith(suffix) ? value : []))
  const sources = exported.map(([, value]) => value).filter(isSource)
  const described = endingIn('InConfig') as ConfigResource[]
  return {
    sources,
    described,
    resources: [...sources, ...described],
    features: endingIn('Feature') as FeatureBindings[],
  }
}

export function findResource({ sources }: Known, id: string): Source {
  const found = sources.find((resource) => resource.id === id)
  if (found) return found
  const ids = sources.map((resource) => resource.id)
  throw new UserError(unknown('resource', id, ids))
}

export const secretsOf = (resource: Source): readonly string[] => (resource as { secrets?: string[] }).secrets ?? []
