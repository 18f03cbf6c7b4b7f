import type { Resource, Source } from '../src/device'
import * as exported from '../src/device'

// `leaveCloud` is for a brand to bind: no stock back end has it.
const isResource = (value: unknown): value is Resource =>
  typeof value === 'object' && !!value && 'kind' in value && value !== exported.leaveCloud

/** Every public resource under the name of its export, so that a new one is tested without being listed. */
export const resources: [name: string, resource: Resource][] = Object.entries<unknown>(exported).flatMap(
  ([name, value]): [string, Resource][] => (isResource(value) ? [[name, value]] : []),
)

/** Those that can be read. */
export const sources = resources.filter((entry): entry is [string, Source] => entry[1].kind !== 'command')
