import type { Backend, Resource } from '@router/console-kit/device'
import { importSource } from '../import-source'
import { UserError } from '../user-error'
import type { BoundFeature } from './bindings'
import type { Driven, DriverTable } from './driven'
import { fileOf, type Manifest } from './manifests'
import { stockResource } from './stock-resources'

/** The file that one of a manifest's keys names. */
export function namedFile(feature: Manifest, key: 'drivers' | 'ownBackend' | 'simulator'): string | undefined {
  const { id, folder, [key]: path } = feature
  const file = path && fileOf(folder, path)
  if (path && !file) throw new UserError(`The feature "${id}" names the file "${path}", which is not in ${folder}.`)
  return file
}

async function loadDrivers(feature: Manifest): Promise<Driven> {
  const driverFile = namedFile(feature, 'drivers')
  if (!driverFile) return {}
  const { drivers } = await importSource<{ drivers?: DriverTable }>(driverFile)
  if (!drivers) throw new UserError(`${driverFile} must have: export const drivers = { resourceId: … }`)
  return { driverFile, driverTable: drivers }
}

async function loadBackend(feature: Manifest, ids: readonly string[]): Promise<Driven> {
  const file = namedFile(feature, 'ownBackend')
  if (!file) return {}
  const { backend } = await importSource<{ backend?: Backend }>(file)
  if (typeof backend?.driver !== 'function')
    throw new UserError(`${file} must have: export const backend: Backend = { signIn, driver }`)
  const served = ids.flatMap((id) => {
    // The build does not load a brand's own resources, so it has only their ids.
    const resource: Resource = stockResource(id) ?? { kind: 'reading', id }
    const driver = backend.driver(resource)
    return driver ? [[id, driver] as const] : []
  })
  return { brought: { file, backend, served: Object.fromEntries(served) } }
}

/** Every resource that a binding or a tab names. */
const idsIn = (features: readonly BoundFeature[]): string[] => [
  ...new Set(
    features.flatMap(({ bindings, tabs = [] }) => [
      ...Object.keys(bindings),
      ...tabs.flatMap(({ needs = [] }) => needs),
    ]),
  ),
]

/** These features with their drivers. A whole back end takes the place of the stock one, and so of every binding. */
export async function withOwnDrivers(features: readonly BoundFeature[]): Promise<BoundFeature[]> {
  const ids = idsIn(features)
  const loaded: BoundFeature[] = []
  for (const feature of features)
    loaded.push({ ...feature, ...(await loadDrivers(feature)), ...(await loadBackend(feature, ids)) })
  if (!loaded.some(({ brought }) => brought)) return loaded
  return loaded.map((feature) => ({ ...feature, bindings: {}, bindingFile: undefined }))
}

/** All that a feature serves without a stock back end. */
export const driversOf = ({ driverTable, brought }: Driven): DriverTable => ({ ...brought?.served, ...driverTable })

/** Whether a feature has a binding or a driver for a resource. */
export const serves = (feature: BoundFeature, id: string): boolean =>
  [feature.bindings, feature.driverTable, feature.brought?.served].some((table) => table && Object.hasOwn(table, id))
