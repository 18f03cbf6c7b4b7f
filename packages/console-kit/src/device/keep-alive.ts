import { systemInfo } from '../model/system'
import type { Cache } from './cache'
import type { Link } from './link'
import { QUIET_START_MS } from './operation-watch'
import type { OpenOptions } from './options'

export interface KeepAlive {
  ping(): void
  /** Starts or stops the timer, which runs only while something is watched, so that a script can exit. */
  sync(): void
}

const INTERVAL_MS = 10_000

export function createKeepAlive(link: Link, cache: Cache, options: OpenOptions): KeepAlive {
  const { backend, keepAliveMs = INTERVAL_MS } = options
  let timer: ReturnType<typeof setInterval> | undefined
  let busy = false

  function ping() {
    const state = link.session.get()
    const { startedAt = 0 } = (link.isWaiting() && link.operation.get()) || {}
    if (busy || Date.now() - startedAt < QUIET_START_MS) return
    busy = true
    const request =
      state === 'signed-in' && backend.keepAlive
        ? link.call(backend.keepAlive, {}, true)
        : // Any answer at all shows that the router is back.
          state === 'lost' && !link.connection.get().reachable && cache.read(systemInfo)
    Promise.allSettled([request]).then(() => {
      busy = false
    })
  }

  return {
    ping,
    sync() {
      if (keepAliveMs && cache.isWatched())
        timer ??= setInterval(() => options.skipsKeepAlive?.() || ping(), keepAliveMs)
      else {
        clearInterval(timer)
        timer = undefined
      }
    },
  }
}
