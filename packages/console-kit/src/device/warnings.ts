import { HAS_ROLES } from '../host/brand-options'
import type { Check, Lookup, Warning } from '../model/check'
import type { ConsoleEndpoint } from '../model/endpoint'
import type { Collection, Resource, Row, Source } from '../model/resource'
import type { Device } from './device'
import { ifSupported } from './device-error'
import type { Values } from './input'

/** A change that is not made yet: `changes` to settings or to a `row`, a new row, or a `row` alone to remove. */
export interface Proposal {
  readonly row?: object
  readonly changes?: object
  /** Where the page comes from, to warn of a rule that would block it. */
  readonly endpoint?: ConsoleEndpoint
}

type Entry = Row<Values>

const isSource = (resource?: Resource): resource is Source => !!resource && resource.kind !== 'command'

/** All that these checks look up. */
export const sourcesOf = (checks: readonly Check[]): Source[] => [
  ...new Set(
    checks.flatMap(({ resource, dependsOn = [], shownBy }) => [resource, shownBy, ...dependsOn]).filter(isSource),
  ),
]

export const checksOn = (checks: readonly Check[], { id }: Resource): Check[] =>
  checks.filter(({ resource }) => resource.id === id)

/** The checks that a change of the resource can upset: its own, and those of its dependants. */
export function checksAround(checks: readonly Check[], resource: Resource): Check[] {
  const own = checksOn(checks, resource)
  const changing = [resource.id, ...own.map(({ shownBy }) => shownBy?.id)]
  return checks.filter((check) => own.includes(check) || check.dependsOn?.some(({ id }) => changing.includes(id)))
}

/** What the checks find in one state of the router. With `before`, that state is a proposal. */
export const judgeAll = (
  checks: readonly Check[],
  now: Lookup,
  before?: Lookup,
  endpoint?: ConsoleEndpoint,
): Warning[] =>
  checks.flatMap(({ resource, judge }) => {
    const entriesIn = (lookup: Lookup) => [lookup(resource as Source) ?? []].flat() as Entry[]
    return entriesIn(now).flatMap((entry) => {
      const stored = before && (entriesIn(before).find(({ id }) => id === entry.id) ?? {})
      const findings = judge?.(entry, { now, before: before ?? now, stored, endpoint }) ?? []
      const row = resource.kind === 'collection' ? entry : undefined
      return findings.flatMap((finding) =>
        finding ? { ...finding, resource, row, mend: !entry.readOnly && finding.mend } : [],
      )
    })
  })

/** A resource's value as it would be. */
export function withProposal(value: unknown, { row, changes }: Proposal): unknown {
  if (!Array.isArray(value)) return { ...(value as object), ...changes }
  if (!row) return [...value, { ...changes, id: '' }]
  return value.flatMap((other: Entry) => {
    if (other.id !== (row as Entry).id) return other
    return changes ? { ...other, ...changes } : []
  })
}

/** Whether a resource has been read, or the router is known to lack it. */
export function isKnown(device: Device, source: Source): boolean {
  const { value, error } = device.state(source)
  return !!value || error?.kind === 'unsupported' || error?.kind === 'rejected'
}

const lookupIn = (values: Values): Lookup => (({ id }: Source) => values[id]) as Lookup

/**
 * Reads all that the checks need. After a failure, the last known values must do, as a burst of failed reads would end
 * the sign-in. What is not known at all is a warning itself.
 */
async function readFor(device: Device, checks: readonly Check[]): Promise<[Values, Warning[]]> {
  const values: Record<string, unknown> = {}
  const unread: Warning[] = []
  let hasFailed = false
  for (const resource of sourcesOf(checks)) {
    if (!hasFailed) {
      try {
        values[resource.id] = await ifSupported(device.read(resource))
        continue
      } catch {
        // A role may be refused one resource, and still read the next.
        hasFailed = !HAS_ROLES || device.state(resource).error?.kind !== 'rejected'
      }
    }
    values[resource.id] = device.state(resource).value
    if (!isKnown(device, resource)) unread.push({ code: 'unchecked', resource })
  }
  return [values, unread]
}

export async function readWarningsWith(checks: readonly Check[], device: Device, resource: Source): Promise<Warning[]> {
  const own = checksOn(checks, resource)
  const [values, unread] = await readFor(device, own)
  return [...judgeAll(own, lookupIn(values)), ...unread]
}

export async function previewWith(
  checks: readonly Check[],
  device: Device,
  resource: Resource,
  proposal: Proposal,
): Promise<Warning[]> {
  const around = checksAround(checks, resource)
  const [values, unread] = await readFor(device, around)
  const { blank } = resource as Partial<Collection<Values>>
  const changes = proposal.row ? proposal.changes : { ...blank, ...proposal.changes }
  const value = withProposal(values[resource.id], { ...proposal, changes })
  const after = { ...values, [resource.id]: value }
  for (const { shownBy, foresee } of checksOn(around, resource))
    if (shownBy && values[shownBy.id]) after[shownBy.id] = foresee?.(value as object, values[shownBy.id] as never)

  const warningsIn = (state: Values) => judgeAll(around, lookupIn(state), lookupIn(values), proposal.endpoint)
  const keyOf = ({ resource, row, code, subject }: Warning) => [resource.id, row?.id, code, subject].join()
  const known = warningsIn(values).map(keyOf)
  return [...warningsIn(after).filter((warning) => !known.includes(keyOf(warning))), ...unread]
}
