import type { Device } from '../device/device'
import type { Row } from '../model/resource'
import { type Choices, filterFields, validate } from '../model/schema'
import { catalogueOf } from './catalogue'
import { unknownName } from './check-config'
import { type Config, ConfigError, type ConfigFields } from './config'
import { type ConfigOptions, type Described, fieldNamesOf, isList, isSecret, isSetting } from './description'
import { readInto } from './router-state'

/** What `exportConfig` takes. */
export interface ExportOptions extends ConfigOptions {
  /** Includes passwords and keys, as far as the router shows them. */
  readonly secrets?: boolean
  /** The ids of the resources to export. The default is all that the router has. */
  readonly only?: readonly string[]
}

function settingsIn(described: Described, entry: ConfigFields, choices?: Choices, secrets?: boolean): ConfigFields {
  const rules = described.resource.rules?.(entry, { choices }) ?? {}
  const { problems } = validate(described.resource, entry, { choices })
  return filterFields(entry, (field, value) => {
    // A field that does not apply holds a leftover, or this router's own state, such as the WAN's leased address.
    if (!isSetting(described, field) || rules[field] === false) return false
    // Such as OpenWrt's country before one is chosen: no router can be set to it.
    if (problems[field] && described.dispensable?.includes(field)) return false
    // An empty secret may be one that the router hides, and must not blank another router's.
    if (isSecret(described, field, value)) return secrets && value
    return value !== null && value !== undefined
  })
}

function chosenBy(options: ExportOptions): Described[] {
  const catalogue = catalogueOf(options)
  const { only } = options
  const unknown = only?.filter((id) => !catalogue.has(id)) ?? []
  if (unknown.length)
    throw new ConfigError(
      unknown.map((id) => ({ path: [id], message: unknownName('resource', id, [...catalogue.keys()]) })),
    )
  return [...catalogue.values()]
    .filter((described) => fieldNamesOf(described)?.length !== 0)
    .filter(({ resource, overlaps }) => only?.includes(resource.id) ?? !overlaps)
    .sort((a, b) => a.resource.id.localeCompare(b.resource.id, 'en'))
}

/**
 * Reads a router's settings. It leaves out secrets unless asked, and always what belongs to one unit.
 *
 * @example
 * await writeFile('shop.json', JSON.stringify(await exportConfig(shop), null, 2))
 */
export async function exportConfig(device: Device, options: ExportOptions = {}): Promise<Config> {
  const chosen = chosenBy(options)
  const sources = chosen.map(({ resource }) => resource)
  const state = await readInto(new Map(), device, sources)
  const resources: Record<string, ConfigFields | ConfigFields[]> = {}

  for (const described of chosen) {
    const { id } = described.resource
    const held = state.get(id)
    if (!held) continue
    const exported = (entry: ConfigFields) => settingsIn(described, entry, held.choices, options.secrets)
    if (isList(described)) {
      resources[id] = (held.value as Row<ConfigFields>[]).filter(({ readOnly }) => !readOnly).map(exported)
    } else {
      const fields = exported(held.value as ConfigFields)
      if (Object.keys(fields).length) resources[id] = fields
    }
  }
  return { version: 1, resources }
}
