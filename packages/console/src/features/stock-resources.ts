import * as kit from '@router/console-kit/device'

const isResource = (value: unknown): value is kit.Resource =>
  typeof value === 'object' && value !== null && 'kind' in value && 'id' in value

const BY_ID = new Map(
  Object.values<unknown>(kit)
    .filter(isResource)
    .map((resource) => [resource.id, resource]),
)

/** The resource that the kit exports under this id, unless it is a pack's. */
export const stockResource = (id: string): kit.Resource | undefined => BY_ID.get(id)
