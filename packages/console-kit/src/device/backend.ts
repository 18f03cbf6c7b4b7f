import type { WritableAtom } from 'nanostores'
import type { Check } from '../model/check'
import type { Credentials } from '../model/credentials'
import type { Collection, Command, Reading, Resource, Row, Settings } from '../model/resource'
import type { Choices } from '../model/schema'

/** Who is signed in. */
export interface Session {
  token: string
  username?: string
  role?: string
  /** Tells this sign-in from another that the router gave the same token. */
  signInId?: string
}

/** A change that the router undoes unless the browser reaches it in time. */
export interface UnconfirmedChange {
  /** Milliseconds since the epoch. */
  readonly deadline: number
  /** The router's address before and after, if the change moves it. Signing in at the new one confirms. */
  readonly from?: string
  readonly to?: string
  /** Present while the uplink has been down since the change. Without an answer, the router undoes it. */
  decide?(keep: boolean): void
}

/** What a change must leave working. `dhcp` stands for DNS too, and `repeater` for the WiFi that it joins. */
export type Vital = 'dhcp' | 'firewall' | 'wifi' | 'uplink' | 'repeater'

/** How a change ended that the router could have undone. */
export type ChangeOutcome = 'kept' | 'rolled-back' | 'unknown'

/** How far a write has come. */
export type Progress =
  /** An earlier change must be confirmed or undone first. Cancelling is safe. */
  | { phase: 'held' }
  /** A file is on its way; nothing has changed yet, and cancelling is safe. */
  | { phase: 'upload'; fraction: number }
  | { phase: 'apply' }
  /** The router has the change, and the browser is waiting to reach it again. */
  | { phase: 'reconnect' }
  | ({ phase: 'confirm' } & UnconfirmedChange)

/** What a device lends a back end for one call. */
export interface CallContext {
  readonly session?: Session
  readonly signal?: AbortSignal
  /** The call is a command that must not arrive twice. */
  readonly once?: boolean
  /** Wrap every HTTP request in this. It keeps the number in flight within what a router's web server takes. */
  limit<Result>(request: () => Promise<Result>): Promise<Result>
  progress(progress: Progress): void
}

/** A value as it was read. */
export interface Snapshot<Value> {
  readonly value: Value
  /** The back end's own notes, handed back on a write: unknown wire fields, section names. */
  readonly revision?: unknown
  /** Narrows what selects offer. */
  readonly choices?: Choices
  /** The fields that a collection's rows do not have on this router. */
  readonly omitted?: readonly string[]
}

/** A change to settings or to a row. */
export interface Change<Value, Read = Partial<Value>> {
  /** The whole wanted value, clean. */
  readonly value: Partial<Value>
  /** The fields of `value` that differ from the stored ones. Write no others. */
  readonly changed: readonly string[]
  /** Read just before the write. */
  readonly current: Snapshot<Read>
  /** What the user was looking at, where that is known. A back end may refuse if too much has moved since. */
  readonly seen?: Snapshot<Read>
}

/** Serves a reading. */
export interface ReadingDriver<Value> {
  read(context: CallContext): Promise<Snapshot<Value>>
}

/** Serves settings. */
export interface SettingsDriver<Value> extends ReadingDriver<Partial<Value>> {
  /** To have fields read back against other values than were asked for, resolve with `{ normalized: { …fields } }`. */
  write(context: CallContext, change: Change<Value>): Promise<unknown>
}

/** Serves a collection. `read` lists its rows in order. */
export interface CollectionDriver<Fields> extends ReadingDriver<Row<Fields>[]> {
  add(context: CallContext, change: Change<Fields, Row<Fields>[]>): Promise<unknown>
  update(context: CallContext, change: Change<Fields, Row<Fields>[]>, id: string): Promise<unknown>
  remove(context: CallContext, change: Change<Fields, Row<Fields>[]>, id: string): Promise<unknown>
}

/** Serves a command. */
export interface CommandDriver<Input, Output> {
  run(context: CallContext, input: Input): Promise<Output>
}

/** The driver that fits a resource. */
export type DriverOf<R> =
  R extends Collection<infer Fields, infer _Related>
    ? CollectionDriver<Fields>
    : R extends Settings<infer Value, infer _Related>
      ? SettingsDriver<Value>
      : R extends Reading<infer Value>
        ? ReadingDriver<Value>
        : R extends Command<infer Input, infer Output>
          ? CommandDriver<Input, Output>
          : never

/** What a back end knows of changes that wait for their confirmation, whichever page began them. */
export interface Rollback {
  readonly unconfirmed: WritableAtom<UnconfirmedChange | undefined>
  readonly outcome: WritableAtom<ChangeOutcome | undefined>
  readonly failure?: WritableAtom<Vital | undefined>
  /** Asks the router, and resolves once no change is pending. It asks again after a lost reply. */
  hold(context: CallContext): Promise<unknown>
  /** For a page that is about to sign out: resolves once its writes, and any change that it follows, have ended. */
  settled(writes: Promise<unknown>): Promise<unknown>
  dismiss(context: CallContext): Promise<unknown>
}

/** Connects the model to one kind of router. Every failure is a `DeviceError`. */
export interface Backend {
  /** Leave it out when something else, such as your own proxy, signs in. */
  signIn?(context: CallContext, credentials: Credentials): Promise<Session>
  signOut?(context: CallContext): Promise<unknown>
  keepAlive?(context: CallContext): Promise<unknown>
  /** The resource's driver (see `DriverOf`), or `undefined` if this back end has none. */
  driver(resource: Resource): object | undefined
  /** Which of these resource ids, or `id.field` of a command's input, the router lacks. */
  lacks?(context: CallContext, ids: readonly string[]): Promise<readonly string[]>
  readonly rollback?: Rollback
  /** The checks of the features that it serves beyond the stock ones. */
  readonly checks?: readonly Check[]
}
