import { NOTE_PATH } from '../backends/openwrt/change-note'
import { TURN_PATH } from '../backends/openwrt/turn'

/** Rights by scope, as in an rpcd ACL file: a list of objects, or the functions of each object. */
export type Rights = Readonly<Record<string, readonly string[] | Readonly<Record<string, readonly string[]>>>>

/** What a feature may do on an OpenWrt router. */
export interface RpcdGrants {
  /** The configuration files that it reads and changes. */
  readonly uci?: readonly string[]
  /** Any other rights. One on a file or a command line brings the bus's `file` method with it. */
  readonly read?: Rights
  readonly write?: Rights
  /** What only the changes of one resource need, by its id. A role that is denied the resource does not get it. */
  readonly byResource?: Readonly<Record<string, Pick<RpcdGrants, 'uci' | 'write'>>>
  /** Those of the feature's `requires` in which it changes nothing. They bring a role only their rights to read. */
  readonly onlyReads?: readonly string[]
}

/** One group of an rpcd ACL file. */
export interface RpcdAcl {
  readonly description: string
  readonly read: Rights
  readonly write: Rights
}

/** Signing in and out, reading settings, finding the LAN and the uplink, and following another page's change. */
const ENGINE: RpcdGrants = {
  read: {
    uci: ['network', 'firewall'],
    ubus: {
      session: ['access', 'destroy'],
      uci: ['get', 'changes'],
      system: ['info'],
      'network.interface': ['dump'],
      'network.device': ['status'],
    },
    file: { [NOTE_PATH]: ['read'] },
  },
  write: {
    ubus: { uci: ['revert'], file: ['remove'] },
    file: { [NOTE_PATH]: ['write'], [TURN_PATH]: ['read', 'write'] },
  },
}

/** Staging and applying, and looking whether the router still works afterwards. */
const CHANGING: Rights = {
  ubus: { uci: ['set', 'add', 'delete', 'order', 'apply', 'confirm', 'rollback'], rc: ['list'] },
  file: { '/sbin/fw4 check': ['exec'] },
}

/** Seeing whether these packages are installed, and whether apk or opkg would install them. */
function packageGrants(packages: readonly { readonly file: string }[]): RpcdGrants {
  if (!packages.length) return {}
  const paths = ['/usr/bin/apk', ...packages.map(({ file }) => file)]
  return { read: { ubus: { file: ['stat'] }, file: Object.fromEntries(paths.map((path) => [path, ['list']])) } }
}

const isList = (value: Rights[string]): value is readonly string[] => Array.isArray(value)

const unique = (items: readonly string[]) => [...new Set(items)].sort()

function mergeScope(parts: readonly Rights[string][]): Rights[string] {
  if (parts.every(isList)) return unique(parts.flat())
  const entries = parts.flatMap((part) => Object.entries(part as Record<string, readonly string[]>))
  const actionsOn = (object: string) => unique(entries.flatMap(([name, actions]) => (name === object ? actions : [])))
  return Object.fromEntries(unique(entries.map(([name]) => name)).map((object) => [object, actionsOn(object)]))
}

export function merge(all: readonly (Rights | undefined)[]): Rights {
  const rights = all.filter((part) => part !== undefined)
  const scopeOf = (scope: string) => mergeScope(rights.flatMap((part) => (part[scope] ? [part[scope]] : [])))
  return Object.fromEntries(unique(rights.flatMap(Object.keys)).map((scope) => [scope, scopeOf(scope)]))
}

const fileMethodsOf = ({ file = {} }: Rights): string[] => Object.values(file).flat()

/** `/var` is a link to `/tmp`, and newer rpcd wants a grant on both the path and where it leads. */
function linkTargetsOf({ file = {} }: Rights): Rights[] {
  const linked = Object.entries(file).filter(([path]) => path.startsWith('/var/'))
  return linked.map(([path, actions]) => ({ file: { [path.replace('/var/', '/tmp/')]: actions } }))
}

/** Adds what the rights on files are useless without, but for the bus's methods in `granted`. */
function withFileAccess(rights: Rights, granted: readonly string[] = []): Rights {
  const methods = fileMethodsOf(rights).filter((method) => !granted.includes(method))
  return merge([rights, ...linkTargetsOf(rights), methods.length ? { ubus: { file: methods } } : undefined])
}

/** The ACL group that grants what these features need, and nothing else. */
export function aclOf(
  features: readonly { readonly rpcd?: RpcdGrants; readonly packages?: readonly { readonly file: string }[] }[],
): RpcdAcl {
  const grants: RpcdGrants[] = [
    ENGINE,
    packageGrants(features.flatMap(({ packages = [] }) => packages)),
    ...features.flatMap(({ rpcd = {} }) => [rpcd, ...Object.values(rpcd.byResource ?? {})]),
  ]
  const uci = grants.flatMap((grant) => grant.uci ?? [])
  const changes = uci.length > 0
  const read = merge([...grants.map((grant) => grant.read), changes ? { uci } : undefined])
  const write = merge([...grants.map((grant) => grant.write), changes ? { ...CHANGING, uci } : undefined])
  // Whoever may write may read too.
  return { description: 'Web console', read: withFileAccess(read), write: withFileAccess(write, fileMethodsOf(read)) }
}
