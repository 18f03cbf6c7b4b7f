import type { ConsoleEndpoint } from './endpoint'
import type { Collection, Command, Resource, Row, Settings, Source, ValueOf } from './resource'

/** A change that would settle a warning. */
export interface Mend {
  readonly changes: Readonly<Record<string, unknown>>
  /** The new value as the user will see it, where `changes` spell it otherwise. */
  readonly subject?: string
  /** The settings to change, where they are not the ones warned of. */
  readonly resource?: Source
  /** What the resource's `related` will be, for a change that comes before the one that it follows. */
  readonly related?: unknown
}

/** What a check says of one entry: the settings, or a row. */
export interface Finding {
  readonly code: string
  /** The value at fault. */
  readonly subject?: string
  readonly mend?: Mend | false
  /** It is shown beside the entry, but no save asks about it. */
  readonly markOnly?: boolean
  /** The sentence for a code of your own. */
  readonly text?: string
}

/** A finding, with the resource and the row that it is about. */
export interface Warning extends Finding {
  readonly resource: Resource
  readonly row?: Row<Record<string, unknown>>
}

/** The value of a resource, unless the router lacks it. */
export type Lookup = <R extends Source>(resource: R) => ValueOf<R> | undefined

/** What a check may look at beside its entry. */
export interface Situation<Value = unknown> {
  /** The router with the proposed change, if there is one. */
  readonly now: Lookup
  /** The router without it. */
  readonly before: Lookup
  /** The entry without the change; a new row's is empty. It is missing when stored entries are marked. */
  readonly stored?: Partial<Value>
  readonly endpoint?: ConsoleEndpoint
}

/** Judges a resource against others. A feature's manifest names the file that exports its `checks`. */
export interface Check<Value = unknown> {
  readonly resource: Resource
  /** The other resources that `judge` looks up. A change to one of them is checked against this resource too. */
  readonly dependsOn?: readonly Source[]
  judge?(entry: Partial<Value>, situation: Situation<Value>): readonly (Finding | false | undefined)[]
  /** The reading that a change of the resource shows in, for the checks that depend on that. */
  readonly shownBy?: Source
  /** Its form also offers the mends of those dependants, as a change of it may cut off the page that began them. */
  readonly showsDependants?: boolean
  /** What `shownBy` will read after the change. */
  foresee?(value: Partial<Value>, shown: never): unknown
}

/**
 * Types a check.
 *
 * @example
 * export const checks = [
 *   defineCheck(gpsSettings, {
 *     dependsOn: [ntp],
 *     judge: ({ setsClock }, { now }) => [setsClock && now(ntp)?.enabled && { code: 'twoClocks', text: 'NTP sets the clock too.' }],
 *   }),
 * ]
 */
export const defineCheck = <Value, Related>(
  resource: Settings<Value, Related> | Collection<Value, Related> | Command<Value, unknown>,
  check: NoInfer<Omit<Check<Value>, 'resource'>>,
): Check => ({ resource, ...check })
