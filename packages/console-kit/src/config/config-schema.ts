import { catalogueOf } from './catalogue'
import { type ConfigOptions, type Described, fieldNamesOf, isList } from './description'

const closedObject = (properties: object) => ({ type: 'object', properties, additionalProperties: false })

function schemaOf(described: Described): object {
  const properties = fieldNamesOf(described)?.map((name) => [name, described.fields?.[name] ?? {}])
  const entry = properties ? closedObject(Object.fromEntries(properties)) : { type: 'object' }
  return isList(described) ? { type: 'array', items: entry } : entry
}

/** The JSON Schema of a config, with which an editor completes names and marks faults. */
export function configSchema(options?: ConfigOptions): Record<string, unknown> {
  const resources = [...catalogueOf(options)].map(([id, described]) => [id, schemaOf(described)])
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Router settings',
    ...closedObject({
      $schema: { type: 'string' },
      version: { const: 1 },
      resources: closedObject(Object.fromEntries(resources)),
    }),
    required: ['version', 'resources'],
  }
}
