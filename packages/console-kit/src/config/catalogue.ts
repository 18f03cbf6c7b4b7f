import type { Settings, Source } from '../model/resource'
import type { ConfigOptions, ConfigResource, Described } from './description'
import { STOCK_RESOURCES } from './stock-resources'

function plainly(resource: Source): ConfigResource {
  return { resource, disruptive: !!(resource as Settings<unknown>).disruption }
}

const isStock = ({ id }: { id: string }) => STOCK_RESOURCES.some(({ resource }) => resource.id === id)

const isEditable = (described: ConfigResource): described is Described =>
  described.resource.kind === 'settings' || described.resource.kind === 'collection'

/** The resources that a config can hold, by id. A description replaces the stock one; a bare resource does not. */
export function catalogueOf({ resources = [] }: ConfigOptions = {}): Map<string, Described> {
  const bare = resources.flatMap((entry) => ('resource' in entry || isStock(entry) ? [] : plainly(entry as Source)))
  const described = resources.filter((entry) => 'resource' in entry)
  const all = [...bare, ...STOCK_RESOURCES, ...described].filter(isEditable)
  return new Map(all.map((entry) => [entry.resource.id, entry]))
}
