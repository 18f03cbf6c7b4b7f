import { aclOf, PREFERRED, ROLE_SCOPE, type RpcdAcl, type RpcdGrants } from '@router/console-kit/manifests'
import { routesOf } from '../brand/access'
import type { BrandRole } from '../brand/brand'
import type { LoadedBrand } from '../brand/load-brand'
import type { BoundFeature } from '../features/bindings'
import { isCardFile } from '../features/cards'
import { isCore, neededBy, type Selection } from '../features/selection'
import type { Tab } from '../features/tabs'
import { OWN_PASSWORD_GRANTS } from './account-script'

/** What the groups depend on. */
export type RoleSource = Pick<LoadedBrand, 'roles' | 'selection' | 'pages' | 'slots' | 'home'>

/** Some rights of a role, and the resources whose changes need them. */
export interface RoleGrant {
  readonly rpcd: RpcdGrants
  readonly resources: readonly string[]
}

/** The rpcd group of one role. */
export interface RoleGroup {
  readonly role: string
  readonly acl: RpcdAcl
  readonly grants: readonly RoleGrant[]
}

/** The feature that holds a brand's `pages`. */
const PAGES = 'pages'

/** Whether a binding can write or run anything. Connecting does not call the router. */
function canChange(binding: object): boolean {
  const driver = (binding as { connect?(routerOf: unknown): object }).connect?.(undefined) ?? {}
  return ['write', 'add', 'update', 'remove', 'run'].some((method) => method in driver)
}

/** A feature's rights to change something, in the parts that can be denied one by one. */
export function changeGrantsOf({ id, rpcd = {}, bindings }: BoundFeature): RoleGrant[] {
  // The stock grant would let a login change root's password.
  if (id === 'account') return [{ rpcd: OWN_PASSWORD_GRANTS, resources: ['changePassword'] }]
  const { uci, write, byResource = {} } = rpcd
  const sharing = Object.entries(bindings).filter(([name, binding]) => !byResource[name] && canChange(binding))
  return [
    { rpcd: { uci, write }, resources: sharing.map(([name]) => name) },
    ...Object.entries(byResource).map(([name, own]) => ({ rpcd: own, resources: [name] })),
  ]
}

function readGrantsOf({ rpcd = {} }: BoundFeature): RpcdGrants[] {
  const uci = [rpcd, ...Object.values(rpcd.byResource ?? {})].flatMap((part) => part.uci ?? [])
  return [{ read: rpcd.read }, { read: { uci } }]
}

/** These features, and those that `next` leads to from them. */
function closure(
  start: readonly BoundFeature[],
  all: readonly BoundFeature[],
  next: (feature: BoundFeature, all: readonly BoundFeature[]) => readonly string[],
): BoundFeature[] {
  const reached = new Set(start)
  for (const feature of reached) for (const other of all) if (next(feature, all).includes(other.id)) reached.add(other)
  return [...reached]
}

const neededForChanges = (feature: BoundFeature, all: readonly BoundFeature[]) =>
  neededBy(feature, all).filter((id) => !feature.rpcd?.onlyReads?.includes(id))

/** Whether everyone meets a feature: it has no tab to keep it behind, and works in the header or on Home. */
function isForEveryone(feature: BoundFeature, { tabs, cards = [] }: Selection): boolean {
  const hasCard = cards.some((card) => card.feature?.id === feature.id)
  const hasTab = tabs.some((tab) => tab.feature.id === feature.id)
  return isCore(feature) || (feature.own && !feature.tabs?.length) || (hasCard && !hasTab)
}

/** Whether a tab is the feature's own, needs one of its bindings, or is a page in place of one of its tabs. */
const isBehind = ({ id, bindings, tabs = [] }: BoundFeature, { feature, needs, route }: Tab): boolean =>
  feature.id === id ||
  needs.some((need) => Object.hasOwn(bindings, need)) ||
  (feature.id === PAGES && tabs.some((tab) => tab.route === route))

/** The features that a role reads, and those of them that it may change. */
function featuresOf(role: BrandRole, brand: RoleSource, image: readonly BoundFeature[]) {
  const { selection, pages = [], slots, home } = brand
  const routes = routesOf(role, selection)
  const open = selection.tabs.filter(({ route }) => routes.includes(route))
  const opensPage = open.some(({ feature }) => feature.id === PAGES)
  const shown = image.filter(
    (feature) => isForEveryone(feature, selection) || open.some((tab) => isBehind(feature, tab)),
  )

  // Pages, slots and cards have no manifest. What no manifest asks for is in the image for them.
  const hasFreeCode = pages.length || slots || home?.some(isCardFile)
  const unclaimed = hasFreeCode ? image.filter((feature) => !selection.features.includes(feature)) : []
  return {
    read: closure([...shown, ...unclaimed], image, neededBy),
    changed: closure([...shown, ...(opensPage ? unclaimed : [])], image, neededForChanges),
  }
}

const naming = (role: string, action: string): RpcdGrants => ({ read: { [ROLE_SCOPE]: { [role]: [action] } } })

/** One group for each role: what Home, sign-in and its screens need of the image's features, less what it is denied. */
export function roleGroupsOf(brand: RoleSource, image: readonly BoundFeature[]): RoleGroup[] {
  return Object.entries(brand.roles ?? {}).map(([name, role]) => {
    const { read, changed } = featuresOf(role, brand, image)
    const denied: readonly string[] = role.deny ?? []
    const grants = changed
      .flatMap(changeGrantsOf)
      .filter(({ resources }) => !resources.length || resources.some((id) => !denied.includes(id)))
    const acl = aclOf([
      ...read.map(({ packages }) => ({ packages })),
      ...[...read.flatMap(readGrantsOf), naming(name, 'member')].map((rpcd) => ({ rpcd })),
      ...grants,
    ])
    return { role: name, acl, grants }
  })
}

/** Root's role: the one named `root`, or else the first of those with the most screens and the fewest limits. */
export function rootRoleOf({ roles = {}, selection }: RoleSource): string | undefined {
  if (Object.hasOwn(roles, 'root')) return 'root'
  const screensOf = (role: BrandRole) => routesOf(role, selection).length
  const limitsOf = ({ deny = [], fields = {} }: BrandRole) => deny.length + Object.keys(fields).length
  const [widest] = Object.entries(roles).toSorted(
    ([, a], [, b]) => screensOf(b) - screensOf(a) || limitsOf(a) - limitsOf(b),
  )
  return widest?.[0]
}

/** What the group with all of an image's rights adds, so that its logins get root's role. */
export function rootGrantsOf(brand: RoleSource): { rpcd: RpcdGrants }[] {
  const role = rootRoleOf(brand)
  return role ? [{ rpcd: naming(role, PREFERRED) }] : []
}
