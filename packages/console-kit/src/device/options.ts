import type { Backend, Session } from './backend'
import type { LongOperation, OperationKind } from './long-operation'
import type { WriteRecord } from './write-record'

/** Keeps one value across page loads. */
export interface Persisted<Value> {
  load(): Value | undefined
  save(value: Value | undefined): void
  /** For `operationStore`: tells of an operation that another browser tab has begun. */
  listen?(listener: (value: Value) => void): void
}

/** What `createDevice` takes. */
export interface DeviceOptions {
  backend: Backend
  /** A token that you already have. */
  session?: Session
  /** Without it, the token stays in memory. */
  sessionStore?: Persisted<Session>
  /** Lets a pending reboot or upgrade survive a page load. */
  operationStore?: Persisted<LongOperation>
  /** Polling intervals by resource id; 0 turns polling off. */
  pollMs?: Readonly<Record<string, number>>
  /** How long each long operation usually takes. */
  durationsMs?: Partial<Record<OperationKind, number>>
  /** Failed requests in a row after which the session is `lost`, and polling stops. The default is 10. */
  maxFailures?: number | (() => number)
  /** How often a keep-alive is due while something is watched. The default is 10 s; 0 sends none. */
  keepAliveMs?: number
  /** Hears once how each save or command has ended, as for an audit log. */
  onWrite?(record: WriteRecord): void
}

/** Where `createDevice` departs from the console, whose specification fixes both. */
export interface OpenOptions extends Omit<DeviceOptions, 'onWrite'> {
  /** A lost session keeps its token, and goes on with the router's next answer. */
  keepsToken?: boolean
  /** Asked whenever a keep-alive is due. */
  skipsKeepAlive?(): boolean
}
