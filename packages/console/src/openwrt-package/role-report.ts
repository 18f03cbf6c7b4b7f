import type { BoundFeature } from '../features/bindings'
import { changeGrantsOf, type RoleGroup, type RoleSource, roleGroupsOf, rootRoleOf } from './role-groups'
import { powerOf, rightsIn } from './root-powers'

function rootWarning({ role, acl, grants }: RoleGroup, denied: readonly string[]): string[] {
  const powersIn = (...parts: Parameters<typeof rightsIn>[0]) =>
    rightsIn(parts).flatMap((right) => powerOf(right) ?? [])
  const reasons = [...new Set(powersIn({ rpcd: acl }))].map((power) => {
    const sources = grants.filter((grant) => powersIn(grant).includes(power)).flatMap(({ resources }) => resources)
    const allowed = sources.filter((id) => !denied.includes(id))
    return `\n  - ${power}${allowed.length ? ` (for ${allowed.join(', ')})` : ''}`
  })
  return reasons.length ? [`roles.${role}: Its rights on the router equal root's. It can:${reasons.join('')}`] : []
}

/** A denied resource whose rights the role holds anyway, for another's sake. */
function unenforcedWarning({ role, acl }: RoleGroup, denied: readonly string[], image: readonly BoundFeature[]) {
  const held = rightsIn([{ rpcd: acl }])
  const unenforced = image
    .flatMap(changeGrantsOf)
    .filter((grant) => rightsIn([grant]).every((right) => held.includes(right)))
    .flatMap(({ resources }) => resources.filter((id) => denied.includes(id)))
  return unenforced.length
    ? [
        `roles.${role}: Only the page denies ${unenforced.join(', ')}. The role needs the same rights for something else.`,
      ]
    : []
}

/** Where the router allows a role more than the brand may think. */
export function roleWarnings(brand: RoleSource, image: readonly BoundFeature[]): string[] {
  return roleGroupsOf(brand, image).flatMap((group) => {
    const denied = brand.roles?.[group.role]?.deny ?? []
    return [...rootWarning(group, denied), ...unenforcedWarning(group, denied, image)]
  })
}

/** Prints root's role and the warnings, if the brand has roles. */
export function reportRoles(brand: RoleSource, image: readonly BoundFeature[]): void {
  if (!brand.roles) return
  const role = rootRoleOf(brand)
  const advice = role === 'root' ? '' : ' To give it other screens, add a role named root.'
  console.log(`With the package's ACL file, root signs in with the role ${role}.${advice}`)
  for (const warning of roleWarnings(brand, image)) console.warn(warning)
}
