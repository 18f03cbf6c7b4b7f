type Scope = readonly string[] | Readonly<Record<string, readonly string[]>>

/** One group of an rpcd ACL file. */
export interface AclGroup {
  readonly read?: Readonly<Record<string, Scope>>
  readonly write?: Readonly<Record<string, Scope>>
}

/** A right to do `action` on the objects that match a pattern. */
export interface Grant {
  readonly scope: string
  readonly pattern: string
  readonly action: string
}

/** What rpcd itself grants to everyone. */
export const UNAUTHENTICATED: AclGroup = { read: { ubus: { session: ['access', 'login'] } } }

export const grantsOf = (group: AclGroup): Grant[] =>
  (['read', 'write'] as const).flatMap((side) =>
    Object.entries(group[side] ?? {}).flatMap(([scope, objects]) =>
      Array.isArray(objects)
        ? objects.map((pattern: string) => ({ scope, pattern, action: side }))
        : Object.entries(objects as Record<string, string[]>).flatMap(([pattern, actions]) =>
            actions.map((action) => ({ scope, pattern, action })),
          ),
    ),
  )

const matchesGlob = (pattern: string, text: string): boolean =>
  new RegExp(
    `^${pattern
      .replace(/[.+^$(){}|\\]/g, '\\$&')
      .replaceAll('?', '.')
      .replaceAll('*', '.*')}$`,
    's',
  ).test(text)

// Few of the hundreds of grants have a wildcard, and each call is held against them all.
const matches = (pattern: string, text: string): boolean =>
  /[*?[]/.test(pattern) ? matchesGlob(pattern, text) : pattern === text

export const grantFor = (grants: readonly Grant[], scope: string, object: string, action: string): Grant | undefined =>
  grants.find((grant) => grant.scope === scope && matches(grant.pattern, object) && matches(grant.action, action))

/** Grants as the reply to a login lists them: the actions by scope and object. */
export function aclsOf(grants: readonly Grant[]): Record<string, Record<string, string[]>> {
  const acls: ReturnType<typeof aclsOf> = {}
  for (const { scope, pattern, action } of grants) {
    const objects = acls[scope] ?? {}
    objects[pattern] = [...new Set([...(objects[pattern] ?? []), action])]
    acls[scope] = objects
  }
  return acls
}
