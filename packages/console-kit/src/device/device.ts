import { atom, type ReadableAtom } from 'nanostores'
import type { Check } from '../model/check'
import { type Credentials, credentialsSchema } from '../model/credentials'
import type { Collection, Command, Row, Settings, Source, ValueOf } from '../model/resource'
import type { Draft } from '../model/schema'
import type { ChangeOutcome, UnconfirmedChange, Vital } from './backend'
import { createCache, type ResourceState } from './cache'
import { cleanInput } from './input'
import { createKeepAlive } from './keep-alive'
import { type CallOptions, type Connection, createLink, type SessionState, type User } from './link'
import type { LongOperation } from './long-operation'
import { createOperationWatch } from './operation-watch'
import type { OpenOptions } from './options'
import type { Parts, WriteOptions } from './read-back'
import { runCommand } from './run-command'
import type { Saves } from './saves'
import { endSession } from './sessions'
import { createQueue } from './timing'

/** A Nano Store that can be read and listened to. */
export type Store<Value> = ReadableAtom<Value>

/** One live router. Every method that fails rejects with a `DeviceError`. */
export interface Device {
  readonly session: Store<SessionState>
  /** Who is signed in. It is `undefined` where something else does the signing in. */
  readonly user: Store<User | undefined>
  readonly connection: Store<Connection>
  /** The reboot, reset, upgrade, restore or LAN change in progress or just ended. */
  readonly operation: Store<LongOperation | undefined>
  /** The save that the router will undo unless it is reached in time, on back ends that apply with a rollback. */
  readonly unconfirmed: Store<UnconfirmedChange | undefined>
  /** How such a save ended, where its own promise may not have told: in another tab, or before this sign-in. */
  readonly changeOutcome: Store<ChangeOutcome | undefined>
  /** What that save had stopped, if it was undone for this reason. */
  readonly changeFailure: Store<Vital | undefined>
  /** The router undoes a save that cuts the browser off. */
  readonly rollsBack: boolean
  /** The back end's checks. */
  readonly checks?: readonly Check[]

  signIn(credentials: Credentials): Promise<void>
  /**
   * Waits for an unconfirmed change, then forgets the token and the cached values, even if the router does not answer.
   * It resolves with whether the router has been seen to refuse the token.
   */
  signOut(): Promise<boolean>

  /** Reads a resource now. */
  read<R extends Source>(resource: R): Promise<ValueOf<R>>
  /** What is known of a resource, without asking the router. */
  state<R extends Source>(resource: R): ResourceState<ValueOf<R>>
  /** Polls a resource until the returned function is called. Watchers share one request. */
  watch(resource: Source, listener: () => void, pollMs?: number): () => void
  /** Which of these resource ids the router is known to lack. */
  lacks(ids: readonly string[]): Promise<readonly string[]>

  /** Reads, validates, writes and reads back. It resolves with what the router now holds. */
  update<Value, Related>(
    settings: Settings<Value, Related>,
    changes: NoInfer<Draft<Value>>,
    options?: NoInfer<WriteOptions<Partial<Value>>>,
  ): Promise<Partial<Value>>
  /** Adds a row. Fields that are left out take the collection's defaults. */
  add<Fields, Related>(
    collection: Collection<Fields, Related>,
    fields: NoInfer<Draft<Fields>>,
    options?: NoInfer<WriteOptions<Row<Fields>[]>>,
  ): Promise<Row<Fields>[]>
  /** Changes a row as it was read. */
  edit<Fields, Related>(
    collection: Collection<Fields, Related>,
    row: NoInfer<Row<Fields>>,
    changes: NoInfer<Draft<Fields>>,
    options?: NoInfer<WriteOptions<Row<Fields>[]>>,
  ): Promise<Row<Fields>[]>
  /** Removes a row as it was read. */
  remove<Fields, Related>(
    collection: Collection<Fields, Related>,
    row: NoInfer<Row<Fields>>,
    options?: NoInfer<WriteOptions<Row<Fields>[]>>,
  ): Promise<Row<Fields>[]>
  /** Sends a command exactly once. One that restarts the router resolves as `operation` begins. */
  run<Input, Output>(command: Command<Input, Output>, input: NoInfer<Input>, options?: CallOptions): Promise<Output>

  /** Sends a keep-alive now. Its result is ignored. */
  keepAlive(): void
  /** Pauses polling while the page is hidden. The keep-alive goes on. */
  setVisible(visible: boolean): void
  /** Clears `operation`, and stops waiting for it. */
  dismissOperation(): void
  /** Clears `changeOutcome`, for later sign-ins too. */
  dismissChangeOutcome(): void
}

/** A device whose code for saving may arrive later, as sign-in and Home do without it. */
export function openDevice(options: OpenOptions, loadSaves: () => Promise<Saves>): Device {
  const { backend } = options
  const link = createLink(options)
  const cache = createCache(link, options.pollMs)
  const operations = createOperationWatch(link, cache, options)
  const keepAlive = createKeepAlive(link, cache, options)
  const parts: Parts = { backend, link, cache, operations }
  const { rollback } = backend
  const inTurn = createQueue(1)

  async function write<Result>(task: () => Promise<Result>, call?: CallOptions): Promise<Result> {
    // A save may restart the network, an upload fills the line and a format keeps the router busy.
    link.expectedDropouts++
    try {
      if (rollback) await link.call(rollback.hold, call)
      return await task()
    } finally {
      link.expectedDropouts--
    }
  }

  const writeInTurn: typeof write = (task, call) => inTurn(() => write(task, call))

  const save = <Result>(task: (saves: Saves) => Promise<Result>, call?: CallOptions) =>
    writeInTurn(async () => task(await loadSaves()), call)

  // What was read during the countdown may have been undone since.
  rollback?.outcome.listen((outcome) => outcome && cache.refresh())

  return {
    session: link.session,
    user: link.user,
    connection: link.connection,
    operation: link.operation,
    unconfirmed: link.unconfirmed,
    changeOutcome: rollback?.outcome ?? atom(),
    changeFailure: rollback?.failure ?? atom(),
    rollsBack: !!rollback,
    checks: backend.checks,

    async signIn(input) {
      const credentials = cleanInput(credentialsSchema, { ...credentialsSchema.blank, ...input })
      const identity = await link.call(async (context) =>
        backend.signIn?.({ ...context, session: undefined }, credentials),
      )
      link.setSession('signed-in', identity)
    },

    async signOut() {
      if (rollback) await rollback.settled(inTurn(async () => {}))
      const session = link.identity()
      link.setSession('signed-out')
      return !session || endSession(parts, session)
    },

    read: async <R extends Source>(resource: R) => (await cache.read<ValueOf<R>>(resource)).value,
    state: cache.state,
    // A call that sends nothing must not pass for an answer from the router.
    lacks: async (ids) => (backend.lacks ? link.call(async (context) => backend.lacks?.(context, ids) ?? []) : []),

    watch(resource, listener, pollMs) {
      const stop = cache.watch(resource, listener, pollMs)
      operations.resume()
      keepAlive.sync()
      return () => {
        stop()
        keepAlive.sync()
      }
    },

    update: (settings, changes, call) => save((saves) => saves.updateSettings(parts, settings, changes, call), call),
    add: (collection, fields, call) => save((saves) => saves.addRow(parts, collection, fields, call), call),
    edit: (collection, row, changes, call) =>
      save((saves) => saves.editRow(parts, collection, row, changes, call), call),
    remove: (collection, row, call) => save((saves) => saves.removeRow(parts, collection, row, call), call),

    run(command, input, call) {
      const run = () => runCommand(parts, command, input, call)
      if (command.harmless) return run()
      // Waiting for someone to press a button must not hold up the saves.
      return command.effectWithinMs ? write(run, call) : writeInTurn(run, call)
    },

    keepAlive: keepAlive.ping,
    setVisible: cache.setVisible,
    dismissOperation: operations.dismiss,
    dismissChangeOutcome: () => rollback && link.call(rollback.dismiss, {}, true).catch(() => {}),
  }
}
