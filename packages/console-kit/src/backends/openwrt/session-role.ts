import type { DeviceError } from '../../device/device-error'

/** The rights of a sign-in, as rpcd lists them: the actions by scope and object. */
export type Acls = Readonly<Record<string, Readonly<Record<string, readonly string[]>> | undefined>>

/** A scope that rpcd only passes on. In it, each ACL group names the role of its logins. */
export const ROLE_SCOPE = 'console-role'

/** Root holds every group, so the one with all rights marks its role with this action. */
export const PREFERRED = 'preferred'

/** The role that a login's groups give it. */
export function roleIn(acls: Acls | undefined): string | undefined {
  const roles = Object.entries(acls?.[ROLE_SCOPE] ?? {})
  return (roles.find(([, actions]) => actions.includes(PREFERRED)) ?? roles[0])?.[0]
}

export const isRefusal = (error: unknown): boolean => (error as DeviceError).kind === 'rejected'

/** What a role may not read is not known to be missing, and must not hide the answer about the rest. */
export function assumeThere(error: unknown): true {
  if (!isRefusal(error)) throw error
  return true
}
