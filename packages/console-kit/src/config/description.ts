import { holdsPrivateKey } from '../model/private-key'
import type { Problems } from '../model/problem'
import type { Collection, Settings, Source } from '../model/resource'
import type { RuleContext } from '../model/schema'
import type { ConfigFields } from './config'
import type { FieldType } from './field-types'

/** How a resource takes part in a config. */
export interface ConfigResource {
  /** Settings or a collection. */
  readonly resource: Source
  /** The fields that are settings. Without it, all that the router reports are. */
  readonly fields?: Readonly<Record<string, FieldType>>
  /** Fields that belong to one router, and never enter a config. */
  readonly unit?: readonly string[]
  /** Fields that the rest can be saved without, if a router refuses their value. */
  readonly dispensable?: readonly string[]
  /** The fields that tell a row from the others. The default is all but the secrets. */
  readonly key?: readonly string[]
  /** The field by which rows act, lowest first. On a router that lacks it, they act in the order added. */
  readonly rank?: string
  /** Its rows are the router's hardware, so none is added or removed. */
  readonly fixedRows?: boolean
  /** The ids of resources that hold some of the same settings. A config has either, and an export those by default. */
  readonly overlaps?: readonly string[]
  /** What a router would refuse, although the resource's rules take it. */
  refuses?(value: ConfigFields, context: RuleContext<ConfigFields>): Problems
  /** Fields that a router may report only while a switch is on, each with that switch. */
  readonly behind?: Readonly<Record<string, string>>
  /** Switching it off makes way for other changes, so that comes before them. */
  readonly offFirst?: boolean
  /** A change may cut off whoever makes it. */
  readonly disruptive?: boolean
}

/** What every function over configs takes. */
export interface ConfigOptions {
  /** Adds to the stock resources: a pack's, or your own. Readings and commands are passed over. */
  readonly resources?: readonly ({ readonly id: string; readonly kind: string } | ConfigResource)[]
}

export type Editable = Settings<ConfigFields> | Collection<ConfigFields>

/** A description whose resource is known to be editable. */
export interface Described<R extends Editable = Editable> extends ConfigResource {
  readonly resource: R
}

export const isList = (described: Described): described is Described<Collection<ConfigFields>> =>
  described.resource.kind === 'collection'

export const isSecret = ({ resource }: Described, field: string, ...values: unknown[]): boolean =>
  !!resource.secrets?.includes(field) || values.some(holdsPrivateKey)

/** The names of the fields that are settings, where they are known without a router. */
export function fieldNamesOf(described: Described): string[] | undefined {
  const known = described.fields ?? (isList(described) ? described.resource.blank : undefined)
  return known && Object.keys(known).filter((field) => !described.unit?.includes(field))
}

export const isSetting = (described: Described, field: string): boolean =>
  fieldNamesOf(described)?.includes(field) ?? !described.unit?.includes(field)
