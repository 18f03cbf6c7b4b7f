import type { Handle } from '../model/handles'
import { HAS_ROLES } from './brand-options'

/** Fields to hide or lock, by name. */
export type FieldModes = Readonly<Record<string, 'hidden' | 'locked' | undefined>>

/** What the users of one role get. An empty role gets everything. */
export interface Role {
  /** The routes of its screens, or of whole sections. The default is all. */
  screens?: readonly string[]
  /** The ids of the commands that it may not run, and of the settings and lists that it may not change. */
  deny?: readonly string[]
  /** Fields to hide or lock, by resource id. */
  fields?: Readonly<Record<string, FieldModes | undefined>>
}

/** All that limits a user. */
export interface Access {
  readonly readOnly?: boolean
  readonly fields?: Role['fields']
  /** `unnamed` for a user whose role is not among the host's. */
  readonly role?: Role | 'unnamed'
}

/** A resource, as far as access depends on it. */
export type Guarded = Handle & { readonly kind?: string; readonly harmless?: boolean }

const isDenied = ({ role }: Access, { id }: Guarded): boolean =>
  HAS_ROLES && (role === 'unnamed' ? id !== 'changePassword' : !!role?.deny?.includes(id))

/** A role can take from a field, but never give back what the host has taken. */
export function modeOf({ fields, role }: Access, { id }: Guarded, field: string): FieldModes[string] {
  const forAll = fields?.[id]?.[field]
  const forRole = HAS_ROLES && role !== 'unnamed' && role?.fields?.[id]?.[field]
  return forRole && forAll !== 'hidden' ? forRole : forAll
}

export const mayChange = (access: Access, resource: Guarded): boolean =>
  !(access.readOnly && !resource.harmless) && !isDenied(access, resource)

/** A command that a role may not run is not offered at all. Settings stay in sight. */
export const maySee = (access: Access, resource: Guarded): boolean =>
  !(isDenied(access, resource) && resource.kind === 'command')

export function mayOpen({ role }: Access, route: string): boolean {
  const screens = role === 'unnamed' ? [] : role?.screens
  return !screens || ['/home', ...screens].some((screen) => `${route}/`.startsWith(`${screen}/`))
}
