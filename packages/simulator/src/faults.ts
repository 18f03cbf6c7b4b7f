import { dropped } from './as-fetch'
import type { Router } from './router'

/** What can go wrong. Set and clear these at any time. */
export interface Faults {
  /** Every answer takes this long. */
  slowMs?: number
  /** The connection breaks before, or after, the router acts. */
  drop?: 'before' | 'after'
  /** An HTML page instead of JSON. */
  html?: boolean
  /** Saves are answered with success, and forgotten. */
  ignoreSaves?: boolean
  /** The faults hit only these operations. */
  only?: readonly string[]
}

/** Answers a request for `operations`, as far as the faults let it. */
export async function withFaults(
  router: Router,
  { only, ...all }: Faults,
  operations: readonly string[],
  answer: () => Promise<Response>,
): Promise<Response> {
  const { slowMs, drop, html, ignoreSaves }: Faults = !only || operations.some((name) => only.includes(name)) ? all : {}
  if (slowMs) await router.clock.sleep(slowMs)
  if (drop === 'before' || !router.isUp()) throw dropped()
  if (html)
    return new Response('<html><body><h1>Internal error</h1></body></html>', {
      headers: { 'content-type': 'text/html' },
    })

  const before = ignoreSaves && structuredClone(router.config)
  const response = await answer()
  if (before) router.config = before
  if (drop === 'after') throw dropped()
  return response
}
