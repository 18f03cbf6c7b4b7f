import type { Resource } from '@router/console-kit/device'
import type { BoundFeature } from './bindings'
import { driversOf, namedFile, serves } from './own-drivers'
import { stockResource } from './stock-resources'

const METHODS: Record<Resource['kind'], readonly string[]> = {
  reading: ['read'],
  settings: ['read', 'write'],
  collection: ['read', 'add', 'update', 'remove'],
  command: ['run'],
}

/** The build knows the kind of a stock resource. That of a brand's own follows from what its driver has. */
function kindOf(id: string, has: (method: string) => boolean): Resource['kind'] {
  const stock = stockResource(id)
  if (stock) return stock.kind
  if (has('run')) return 'command'
  if (['add', 'update', 'remove'].some(has)) return 'collection'
  return has('write') ? 'settings' : 'reading'
}

function methodProblems(id: string, driver: unknown): string[] {
  const has = (method: string) => typeof Object(driver)[method] === 'function'
  const kind = kindOf(id, has)
  const missing = METHODS[kind].filter((method) => !has(method))
  return missing.length ? [`The driver of "${id}" lacks ${missing.join(', ')}, which the kind "${kind}" needs.`] : []
}

/** What is wrong with a feature's `drivers`, `ownBackend`, `paths` and `simulator`. */
export function driverProblems(feature: BoundFeature, others: readonly BoundFeature[]): string[] {
  const { driverTable = {}, bindings, brought, paths } = feature
  const callsAnApi = feature.drivers || feature.ownBackend || namedFile(feature, 'simulator')
  const ids = Object.keys(driverTable)
  // Drivers may stand on top of a whole back end, as they do on a stock one.
  const rivals = others.filter((other) => other.own).map((other) => ({ ...other, brought: undefined }))
  return [
    ...(callsAnApi && !paths ? ["List the URLs that it calls, as paths: ['/api'], or give an empty list."] : []),
    ...(brought && others.some((other) => other.brought) ? ['Another of your features brings a back end too.'] : []),
    ...Object.entries(driversOf(feature)).flatMap(([id, driver]) => methodProblems(id, driver)),
    ...ids.filter((id) => Object.hasOwn(bindings, id)).map((id) => `It has both a binding and a driver for "${id}".`),
    ...ids
      .filter((id) => rivals.some((rival) => serves(rival, id)))
      .map((id) => `Another of your features serves "${id}" too.`),
  ]
}
