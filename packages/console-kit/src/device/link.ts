import { atom, type WritableAtom } from 'nanostores'
import type { Resource } from '../model/resource'
import type { CallContext, Progress, Session, UnconfirmedChange } from './backend'
import { DeviceError, toDeviceError } from './device-error'
import { isUnderWay, type LongOperation } from './long-operation'
import type { OpenOptions } from './options'
import { createQueue } from './timing'

/** `expired`: the router ended the sign-in. `lost`: too many requests have failed, and none has been answered since. */
export type SessionState = 'signed-out' | 'signed-in' | 'expired' | 'lost'

/** Whether the router answers. */
export interface Connection {
  readonly reachable: boolean
  /** When to tell the user about the network. It moves at most once a minute. */
  readonly warnedAt?: number
}

/** Who is signed in, and in which role. */
export type User = Pick<Session, 'username' | 'role'>

const userOf = (session?: Session): User | undefined => session && { username: session.username, role: session.role }

/** What a caller can add to a write or a command. */
export interface CallOptions {
  signal?: AbortSignal
  onProgress?(progress: Progress): void
}

export interface Link {
  readonly session: WritableAtom<SessionState>
  readonly user: WritableAtom<User | undefined>
  readonly connection: WritableAtom<Connection>
  readonly operation: WritableAtom<LongOperation | undefined>
  readonly unconfirmed: WritableAtom<UnconfirmedChange | undefined>
  /** Above zero while a dropout is expected, as after a WiFi change. */
  expectedDropouts: number
  identity(): Session | undefined
  setSession(state: SessionState, identity?: Session): void
  isWaiting(): boolean
  driver<Driver>(resource: Resource): Driver
  /** A quiet call is a probe: it never counts as a failure, and it sees real errors during a long operation. */
  call<Result>(task: (context: CallContext) => Promise<Result>, options?: CallOptions, quiet?: boolean): Promise<Result>
}

// Small web servers run three CGI processes; one stays free for other users.
const MAX_REQUESTS = 2
const WARNING_INTERVAL_MS = 60_000
// After such a pause the computer has probably slept, and every poll fails at once until its WiFi is back.
const PAUSE_MS = 90_000
const WAKING_MS = 20_000

/** The state that every call to a router shares: who is signed in, and whether it answers. */
export function createLink(options: OpenOptions): Link {
  const { backend, sessionStore, maxFailures = 10 } = options
  let identity = options.session ?? sessionStore?.load()
  let failures = 0
  let calledAt = Infinity
  let wokeAt = -Infinity
  const session = atom<SessionState>(identity || !backend.signIn ? 'signed-in' : 'signed-out')
  const user = atom(userOf(identity))
  const connection = atom<Connection>({ reachable: true })
  const operation = atom(options.operationStore?.load())
  const limit = createQueue(MAX_REQUESTS)

  function answered() {
    failures = 0
    // Only a lost session has a token without being signed in.
    if (identity) session.set('signed-in')
    if (!connection.get().reachable) connection.set({ ...connection.get(), reachable: true })
  }

  function failed() {
    const { warnedAt = -Infinity } = connection.get()
    connection.set({ reachable: false, warnedAt: Date.now() - warnedAt < WARNING_INTERVAL_MS ? warnedAt : Date.now() })
    if (Date.now() - wokeAt < WAKING_MS) return
    if (++failures >= (typeof maxFailures === 'number' ? maxFailures : maxFailures()) && identity)
      link.setSession('lost', options.keepsToken ? identity : undefined)
  }

  const link: Link = {
    session,
    user,
    connection,
    operation,
    unconfirmed: backend.rollback?.unconfirmed ?? atom(),
    expectedDropouts: 0,
    identity: () => identity,
    isWaiting: () => isUnderWay(operation.get()),

    setSession(state, next) {
      identity = next
      sessionStore?.save(next)
      user.set(userOf(next))
      session.set(state)
    },

    driver<Driver>(resource: Resource) {
      const driver = backend.driver(resource)
      if (!driver) throw new DeviceError('unsupported', { operation: resource.id })
      return driver as Driver
    },

    async call(task, { signal, onProgress } = {}, quiet) {
      const used = identity
      let confirming = false
      function progress(step: Progress) {
        if (step.phase === 'confirm') {
          confirming = true
          link.unconfirmed.set(step)
        }
        onProgress?.(step)
      }
      if (Date.now() - calledAt > PAUSE_MS) wokeAt = Date.now()
      calledAt = Date.now()
      try {
        const result = await task({ session: used, signal, limit, progress })
        answered()
        return result
      } catch (thrown) {
        const error = toDeviceError(thrown)
        const waiting = link.isWaiting()
        if (signal?.aborted) throw new DeviceError('cancelled')
        if (error.kind === 'unreachable') {
          if (!quiet && !waiting && !link.expectedDropouts && !link.unconfirmed.get()) failed()
        } else if (error.code) answered()
        // A refusal of an older token says nothing about the present one, and a restart's is for its watch to judge.
        if (error.kind === 'unauthorized' && used && used === identity && !waiting) link.setSession('expired')
        throw waiting && !quiet ? new DeviceError('interrupted', { operation: error.operation, code: '-8' }) : error
      } finally {
        if (confirming) link.unconfirmed.set(undefined)
      }
    },
  }
  return link
}
