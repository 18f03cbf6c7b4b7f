import { atom, type WritableAtom } from 'nanostores'
import type { CallContext, ChangeOutcome, Rollback, Vital } from '../../device/backend'
import { DeviceError, isLostReply, toDeviceError } from '../../device/device-error'
import { retrying, sleep, startStopwatch } from '../../device/timing'
import { type ChangeNote, fingerprintOf, noteIn, READ_NOTE, REMOVE_NOTE, writeNoteCall } from './change-note'
import { busy, type ConfigStore } from './config-store'
import { ACCESS, createRpc } from './rpc'
import { type Answer, DENIED, NO_ACCESS, type SendOptions, type Ubus, type UbusCall } from './ubus'

/** What the router says about a pending change. */
export interface Sighting {
  readonly pending: boolean
  readonly note?: ChangeNote
  readonly uptime: number
}

/** A change that a page follows. Other tabs get this as a message. */
interface Watch {
  readonly note: ChangeNote
  readonly uptime: number
}

export interface PendingChanges extends Rollback {
  readonly failure: WritableAtom<Vital | undefined>
  /** Asks the router, follows a change that is pending, and tells of one that has ended unseen. */
  look(context: CallContext): Promise<Sighting>
  /** Follows this page's own change to its end. */
  followOwn(context: CallContext, note: ChangeNote, arrived: boolean): Promise<ChangeOutcome>
  /** The context for any other request: it waits while a new connection is needed. */
  quietly(context: CallContext): CallContext
}

export interface PendingOptions {
  readonly ubus: Ubus
  readonly store: ConfigStore
  /** Whether this page has the right to confirm the change. */
  mayConfirm(context: CallContext, note: ChangeNote): boolean
  /** The calls that confirm or undo the change, if it is time for either. */
  verdictOn(
    context: CallContext,
    note: ChangeNote,
    uptime: number,
    askOwner: () => boolean | undefined,
  ): Promise<UbusCall[]>
  readonly otherTabs?: BroadcastChannel
}

// uhttpd closes a connection after 20 idle seconds.
const KEEP_ALIVE_SECONDS = 20
const QUIET_MS = 25_000
const RETRY_MS = 1000
const ATTEMPT_TIMEOUT_MS = 5000
const PATIENCE_MS = 120_000
const MAX_HOLD_MS = 400_000

// Without a file's name, a revert does nothing, and is denied only while a change is pending.
const LOOK: readonly UbusCall[] = [ACCESS, READ_NOTE, ['uci', 'revert'], ['system', 'info']]

function sightingOf([access, note, revert, info]: Answer[]): Sighting {
  if (access?.status === NO_ACCESS)
    throw new DeviceError('unauthorized', { operation: 'session.access', code: `${NO_ACCESS}` })
  const { uptime = 0 } = (info?.data ?? {}) as { uptime?: number }
  return { pending: revert?.status === DENIED, note: noteIn(note), uptime }
}

/** Asks the router, and does nothing about it. */
export const sight = async (ubus: Ubus, context: CallContext, options?: SendOptions): Promise<Sighting> =>
  sightingOf(await ubus.send(context, LOOK, options))

export function createPendingChanges({
  ubus,
  verdictOn,
  store,
  mayConfirm,
  otherTabs,
}: PendingOptions): PendingChanges {
  const unconfirmed: Rollback['unconfirmed'] = atom()
  const outcome: Rollback['outcome'] = atom()
  const failure = atom<Vital | undefined>()
  let following: Promise<unknown> | undefined
  let quiet: Promise<unknown> | undefined
  /** How long no tab has been heard. */
  let silenceMs = startStopwatch()
  let toldId: string | undefined
  let isLeaving = false
  let latest: CallContext | undefined

  const removeNote = (context: CallContext) => ubus.send(context, [REMOVE_NOTE])

  function announce(watch: Watch) {
    silenceMs = startStopwatch()
    otherTabs?.postMessage(watch)
  }

  /** Confirms the change if this page may, and resolves when it is no longer pending. */
  async function awaitEnd(context: CallContext, { note, uptime }: Watch): Promise<Sighting | 'confirmed'> {
    const { id, needsNewConnection: once, appliedAt, holdOffSeconds, endsAt } = note
    const options = { timeoutMs: ATTEMPT_TIMEOUT_MS, once }
    const confirms = mayConfirm(context, note)
    const elapsedMs = startStopwatch()
    const leftMs = (endsAt - uptime) * 1000
    let keep: boolean | undefined
    function askOwner() {
      const change = unconfirmed.get()
      const decide = (answer: boolean) => {
        keep = answer
        unconfirmed.set(change)
      }
      if (change && !change.decide && keep === undefined) unconfirmed.set({ ...change, decide })
      return keep
    }
    // A page that cannot confirm would only keep a connection open.
    await sleep(once && !confirms ? leftMs : (appliedAt + holdOffSeconds - uptime) * 1000)
    for (; ; await sleep(RETRY_MS)) {
      if (once && silenceMs() < QUIET_MS && elapsedMs() < leftMs) continue
      try {
        const now = await sight(ubus, context, options)
        if (!now.pending || (now.note && now.note.id !== id)) return now
        if (now.uptime - (now.note?.heardAt ?? -Infinity) <= KEEP_ALIVE_SECONDS) announce({ note, uptime: now.uptime })
        else if (confirms) {
          const calls = await verdictOn(context, now.note ?? note, now.uptime, askOwner)
          const [answer] = await ubus.send(context, calls, options)
          if (answer?.call[1] === 'confirm' && !answer.status) return 'confirmed'
        }
      } catch (error) {
        if (!isLostReply(toDeviceError(error)) || elapsedMs() > leftMs + PATIENCE_MS) throw error
      }
    }
  }

  /** What became of a change that is over, by the files. */
  async function judge(context: CallContext, { configs, before, after }: ChangeNote): Promise<ChangeOutcome> {
    const now = fingerprintOf(await retrying(() => store.read(createRpc(ubus, context), configs)), configs)
    if (now === after) return 'kept'
    return now === before ? 'rolled-back' : 'unknown'
  }

  function follow(context: CallContext, watch: Watch): Promise<ChangeOutcome | undefined> {
    const { note, uptime } = watch
    const { id, endsAt, from, to } = note
    outcome.set(undefined)
    unconfirmed.set({ deadline: Date.now() + (endsAt - uptime) * 1000, from, to })
    const ending = awaitEnd(context, watch)
    if (note.needsNewConnection) quiet = ending.catch(() => {})

    async function conclude() {
      const end = await ending
      const result = end === 'confirmed' ? 'kept' : await judge(context, note)
      // The note of a failure stays until someone has closed its message.
      if (result === 'kept' && (end === 'confirmed' || end.note?.id === id)) await removeNote(context).catch(() => {})
      toldId = id
      failure.set(end === 'confirmed' ? undefined : end.note?.failed)
      return result
    }
    // If the router cannot say now, the note tells after the next sign-in.
    const concluded = conclude()
      .catch(() => undefined)
      .finally(() => {
        if (following !== concluded) return
        following = undefined
        unconfirmed.set(undefined)
      })
    following = concluded
    return concluded
  }

  const followOthers = (context: CallContext, watch: Watch) => follow(context, watch).then(outcome.set)

  function quietly(context: CallContext): CallContext {
    latest = context
    return { ...context, limit: (request) => Promise.resolve(quiet).then(() => context.limit(request)) }
  }

  async function look(context: CallContext): Promise<Sighting> {
    const waiting = quietly(context)
    const sighting = sightingOf(await Promise.all(LOOK.map((call) => ubus.read(waiting, call))))
    const { pending, note, uptime } = sighting
    if (following || !note || note.id === toldId) return sighting
    if (uptime > note.endsAt) {
      // The router's countdown began after the staging, so it runs a little longer. Or this is another program's change.
      if (pending) return sighting
      toldId = note.id
      const result = await judge(waiting, note).catch(() => undefined)
      failure.set(note.failed)
      if (result) outcome.set(result)
      else toldId = undefined
    } else if (pending) {
      announce({ note, uptime })
      followOthers(context, { note, uptime })
      if (note.needsNewConnection) await ubus.send(context, [writeNoteCall({ ...note, heardAt: uptime })])
    }
    return sighting
  }

  otherTabs?.addEventListener('message', ({ data }: MessageEvent<Watch>) => {
    silenceMs = startStopwatch()
    if (latest && !following && data.note.id !== toldId) followOthers(latest, data)
  })

  return {
    unconfirmed,
    outcome,
    failure,
    look,
    quietly,

    async followOwn(context, note, arrived) {
      const watch = { note, uptime: note.appliedAt }
      const elapsedMs = startStopwatch()
      announce(watch)
      const concluded = follow(context, watch)
      context.progress({ phase: 'confirm', deadline: 0, ...unconfirmed.get() })
      const result = (await concluded) ?? 'unknown'
      const neverApplied =
        !arrived && !failure.get() && result === 'rolled-back' && elapsedMs() < (note.endsAt - note.appliedAt) * 1000
      if (neverApplied) {
        await removeNote(context).catch(() => {})
        throw new DeviceError('unreachable', { operation: 'uci.apply' })
      }
      // Otherwise the form that saved says it.
      if (result === 'rolled-back' || (result === 'kept' && isLeaving)) outcome.set(result)
      return result
    },

    async hold(context) {
      const elapsedMs = startStopwatch()
      while (following || (await retrying(() => look(context))).pending) {
        if (elapsedMs() > MAX_HOLD_MS) throw busy()
        context.progress({ phase: 'held' })
        await sleep(RETRY_MS)
        context.signal?.throwIfAborted()
      }
    },

    async settled(writes) {
      isLeaving = true
      await writes
      await following
      isLeaving = false
    },

    async dismiss(context) {
      outcome.set(undefined)
      const { pending, note } = await look(context)
      if (!pending && note?.id === toldId) await removeNote(context)
    },
  }
}
