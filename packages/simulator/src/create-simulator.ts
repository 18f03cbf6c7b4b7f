import { type Clock, type Profile, Router } from './router'
import { answer, readRequest, type WireRequest } from './webapi/face'
import { type MenuFile, menuOf } from './webapi/menu'
import type { Operations } from './webapi/operation'
import { operations as stockOperations } from './webapi/operations'
import { reception } from './webapi/subjects/cellular'
import { tokens } from './webapi/subjects/session'
import { cabling } from './webapi/subjects/wan'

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

/** What `createSimulator` takes. */
export interface SimulatorOptions {
  /** The default is `full`: a modem and both radios. */
  profile?: Profile
  /** The default is the real one. */
  clock?: Partial<Clock>
  faults?: Faults
  /** How long every restart takes. The default is 12 to 25 seconds, by kind. */
  restartMs?: number
  /** Adds operations, or replaces them. */
  operations?: Operations
}

/** One virtual router. It signs in `admin` with the password `admin`. */
export interface Simulator {
  /** Answers `…/webapi` and `…/menu_conf.json` under any path. It rejects, as `fetch` does, when nothing answers. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>
  faults: Faults
  /** What it serves as `menu_conf.json`. */
  menu: MenuFile
  /** The last 500 requests that reached the script, oldest first. */
  readonly requests: WireRequest[]
  /** Ends every sign-in. */
  expireTokens(): void
  /** Unplugs or plugs in what the uplinks need, until the next restart. */
  setUplink(state: { cable?: boolean; sim?: boolean; signal?: boolean }): void
}

const MAX_REMEMBERED = 500
const PROFILES = ['full', 'no-modem', '2.4g-only']

const realClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
}

const dropped = () => new TypeError('The simulated router did not answer.')

function abortable<Result>(work: Promise<Result>, signal?: AbortSignal | null): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

/**
 * Makes a virtual router. It never touches a network.
 *
 * @example
 * const router = createSimulator({ profile: 'no-modem' })
 * const device = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: router.fetch }) })
 */
export function createSimulator({
  profile = 'full',
  clock,
  faults = {},
  restartMs,
  operations,
}: SimulatorOptions = {}): Simulator {
  if (!PROFILES.includes(profile))
    throw new TypeError(`Unknown profile "${profile}". Choose from: ${PROFILES.join(', ')}.`)
  const router = new Router(profile, { ...realClock, ...clock }, restartMs)
  const known = { ...stockOperations, ...operations }

  async function handle(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url)
    if (!router.isUp()) throw dropped()
    if (pathname.endsWith('/menu_conf.json')) return Response.json(simulator.menu)
    if (!/\/webapi(\/|$)/.test(pathname)) return new Response('Not found', { status: 404 })

    const wire = await readRequest(request)
    if (simulator.requests.push(wire) > MAX_REMEMBERED) simulator.requests.shift()
    const { only, ...all } = simulator.faults
    const { slowMs, drop, html, ignoreSaves } = !only || only.includes(wire.operation) ? all : ({} as Faults)
    if (slowMs) await router.clock.sleep(slowMs)
    if (drop === 'before' || !router.isUp()) throw dropped()
    if (html)
      return new Response('<html><body><h1>Internal error</h1></body></html>', {
        headers: { 'content-type': 'text/html' },
      })

    const before = ignoreSaves && structuredClone(router.config)
    const response = await answer(router, known, wire)
    if (before) router.config = before
    if (drop === 'after') throw dropped()
    return response
  }

  const simulator: Simulator = {
    faults,
    menu: menuOf(profile),
    requests: [],
    async fetch(input, { signal, ...init } = {}) {
      signal?.throwIfAborted()
      const request = input instanceof Request ? input : new Request(new URL(input, 'http://simulator.invalid'), init)
      return abortable(handle(request), signal)
    },
    expireTokens: () => router.volatile(tokens).clear(),
    setUplink({ cable, ...modem }) {
      // A restart that is over must be completed first, or it would undo this.
      router.isUp()
      if (cable !== undefined) router.volatile(cabling).wan = cable
      Object.assign(router.volatile(reception), modem)
    },
  }
  return simulator
}
