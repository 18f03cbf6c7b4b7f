import { atom, type WritableAtom } from 'nanostores'
import type { Source } from '../model/resource'
import type { ReadingDriver, Snapshot } from './backend'
import { DeviceError, isLostReply, toDeviceError } from './device-error'
import type { Link } from './link'

/** The last good read of a resource, and the error of the last read if that failed. With both, it is stale. */
export interface ResourceState<Value> extends Partial<Snapshot<Value>> {
  readonly error?: DeviceError
  /** When `value` arrived, in milliseconds since the epoch. */
  readonly updatedAt?: number
}

interface Entry {
  readonly resource: Source
  readonly store: WritableAtom<ResourceState<unknown>>
  /** The interval that each watcher asked for. */
  readonly watchers: Set<{ pollMs?: number }>
  pending?: Promise<Snapshot<unknown>>
  timer?: ReturnType<typeof setTimeout>
}

export interface Cache {
  state<Value>(resource: Source): ResourceState<Value>
  /** Joins a read in flight, unless `fresh` says that it may predate a write. */
  read<Value>(resource: Source, fresh?: boolean): Promise<Snapshot<Value>>
  watch(resource: Source, listener: () => void, pollMs?: number): () => void
  /** Re-reads everything that is being watched, and drops the replies in flight. */
  refresh(except?: Source): void
  setVisible(visible: boolean): void
  isWatched(): boolean
}

const RETRY_MS = 10_000

/** One shared, polled value per resource. */
export function createCache(link: Link, intervals: Readonly<Record<string, number>> = {}): Cache {
  const entries = new Map<string, Entry>()
  let visible = true

  function entryOf(resource: Source): Entry {
    const entry = entries.get(resource.id) ?? { resource, store: atom({}), watchers: new Set() }
    entries.set(resource.id, entry)
    return entry
  }

  const mayPoll = ({ watchers, resource }: Entry) =>
    watchers.size && !link.isWaiting() && (resource.public || link.session.get() === 'signed-in')

  function poll(entry: Entry) {
    if (mayPoll(entry) && (visible || !entry.store.get().updatedAt)) cache.read(entry.resource).catch(() => {})
  }

  function schedule(entry: Entry) {
    const { resource, store, watchers } = entry
    const kind = store.get().error?.kind
    const wanted = [...watchers].map(({ pollMs }) => intervals[resource.id] ?? pollMs ?? resource.pollMs)
    const delay = Math.min(...wanted.map((pollMs) => pollMs || (kind ? RETRY_MS : Infinity)))
    clearTimeout(entry.timer)
    if (delay < Infinity && kind !== 'unsupported' && visible) entry.timer = setTimeout(() => poll(entry), delay)
  }

  const cache: Cache = {
    state: <Value>(resource: Source) => entryOf(resource).store.get() as ResourceState<Value>,

    read<Value>(resource: Source, fresh?: boolean) {
      const entry = entryOf(resource)
      if (fresh || !entry.pending) {
        const request = link.call(async (context) => link.driver<ReadingDriver<unknown>>(resource).read(context))
        const settle = (state: ResourceState<unknown>) => {
          if (entry.pending !== request) return
          entry.pending = undefined
          entry.store.set(state)
          schedule(entry)
        }
        entry.pending = request
        clearTimeout(entry.timer)
        request.then(
          (snapshot) => settle({ ...snapshot, updatedAt: Date.now() }),
          (thrown) => {
            const error = toDeviceError(thrown)
            const state = entry.store.get()
            // A write tries its reads again and reports their failure itself. A stale mark would only flicker.
            settle(fresh && state.updatedAt && isLostReply(error) ? state : { ...state, error })
          },
        )
      }
      return entry.pending as Promise<Snapshot<Value>>
    },

    watch(resource, listener, pollMs) {
      const entry = entryOf(resource)
      const { watchers } = entry
      const unlisten = entry.store.listen(() => listener())
      const watcher = { pollMs }
      if (watchers.add(watcher).size === 1) poll(entry)
      else if (pollMs && !entry.pending) schedule(entry)
      return () => {
        unlisten()
        watchers.delete(watcher)
        if (!watchers.size) clearTimeout(entry.timer)
      }
    },

    refresh(except) {
      for (const entry of entries.values()) {
        if (entry.resource.id === except?.id) continue
        entry.pending = undefined
        poll(entry)
      }
    },

    setVisible(next) {
      if (visible === next) return
      visible = next
      for (const entry of entries.values()) {
        clearTimeout(entry.timer)
        if (next && entry.store.get().error?.kind !== 'unsupported') poll(entry)
      }
    },

    isWatched: () => [...entries.values()].some(({ watchers }) => watchers.size),
  }

  link.session.listen((state) => {
    for (const { store, resource } of entries.values()) {
      if (state === 'signed-out' && !resource.public) store.set({})
      // Data stays on screen after the sign-in has ended, marked stale.
      else if (state === 'lost') store.set({ ...store.get(), error: new DeviceError('unreachable') })
    }
    cache.refresh()
  })
  return cache
}
