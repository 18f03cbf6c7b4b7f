import { systemInfo } from '../model/system'
import type { Backend } from './backend'
import type { Cache } from './cache'
import type { Link } from './link'
import { QUIET_START_MS } from './operation-watch'

export interface KeepAlive {
  ping(): void
  /** Starts or stops the timer, which runs only while something is watched, so that a script can exit. */
  sync(): void
}

const INTERVAL_MS = 10_000

export function createKeepAlive(link: Link, cache: Cache, backend: Backend): KeepAlive {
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
        : // Without a token, any answer at all shows that the router is back.
          state === 'lost' && !link.connection.get().reachable && cache.read(systemInfo)
    Promise.allSettled([request]).then(() => {
      busy = false
    })
  }

  return {
    ping,
    sync() {
      if (cache.isWatched()) timer ??= setInterval(ping, INTERVAL_MS)
      else {
        clearInterval(timer)
        timer = undefined
      }
    },
  }
}
