import type { Handle, Readable, Row, Source } from './handles'
import type { Schema } from './schema'

export type { Row, Source }

/** Something a router reports, such as its load. */
export interface Reading<Value> extends Readable {
  readonly kind: 'reading'
  /** The router may answer before anyone has signed in. */
  readonly public?: boolean
  /** Carries the type only. */
  readonly valueType?: Value
}

/** How a save cuts the browser off: until the user rejoins the WiFi, or while the LAN moves. */
export type Disruption = { kind: 'rejoin' } | { kind: 'lan'; from: string; to: string }

/** One form's worth of configuration. A back end may leave fields out. */
export interface Settings<Value, Related = unknown> extends Readable, Schema<Value, Related> {
  readonly kind: 'settings'
  /** Lists without an order. A save keeps the entries that were added or removed elsewhere since they were `seen`. */
  readonly merges?: readonly string[]
  disruption?(next: Partial<Value>, stored: Partial<Value>): Disruption | false
}

/** An ordered list of rules. */
export interface Collection<Fields, Related = unknown> extends Readable, Schema<Fields, Related> {
  readonly kind: 'collection'
  readonly blank: Fields
  readonly maxRows?: number
}

/** The commands after which the router restarts. */
export type RestartKind = 'reboot' | 'reset' | 'upgrade' | 'restore'

/** What else is known when a command's effect is judged. */
export interface Evidence<Shown> {
  /** What the resource showed before the command. */
  readonly before: Shown
  /** The router answered the command with success. */
  readonly acknowledged: boolean
}

/** Something a router does on request. It is sent exactly once. */
export interface Command<Input = void, Output = void> extends Handle, Schema<Input> {
  readonly kind: 'command'
  /** It changes nothing (a scan, a ping), so it runs beside writes and in read-only mode. */
  readonly harmless?: boolean
  readonly restart?: RestartKind
  /** The resource that shows its effect. It is read back, as after a save. */
  readonly shownBy?: Source
  /** Whether a value of `shownBy` shows the effect. `undefined` says that it cannot tell: the outcome is unknown. */
  isDone?(input: Input, shown: never, evidence: Evidence<never>): boolean | undefined
  /** How long the effect may take to show. Saves do not wait for it. */
  readonly effectWithinMs?: number
  /** The password that the command sets. Signing in with it proves the effect. */
  newPassword?(input: Input): string
  /** Carries the type only. */
  readonly outputType?: Output
}

/** Any resource handle. */
export type Resource = Source | (Handle & { readonly kind: 'command' })

/** What reading a resource gives. */
export type ValueOf<R> =
  R extends Collection<infer Fields, infer _Related>
    ? Row<Fields>[]
    : R extends Settings<infer Value, infer _Related>
      ? Partial<Value>
      : R extends Reading<infer Value>
        ? Value
        : never

/**
 * Declares a resource of your own, for a back end to implement.
 *
 * @example
 * const gps = defineResource<Reading<{ latitude?: number }>>({ kind: 'reading', id: 'gps', pollMs: 5000 })
 */
export function defineResource<R extends Resource>(resource: R): R {
  if (!resource.id || !['reading', 'settings', 'collection', 'command'].includes(resource.kind)) {
    throw new TypeError('defineResource needs an id, and a kind of "reading", "settings", "collection" or "command".')
  }
  return resource
}
