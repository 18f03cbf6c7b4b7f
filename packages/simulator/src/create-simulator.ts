import { asFetch, dropped } from './as-fetch'
import { type Faults, withFaults } from './faults'
import { setLine, type UplinkState } from './line'
import { type Clock, createRouter, type Profile } from './router'
import type { ApiHost } from './simulated-api'
import { answer, readRequest, type WireRequest } from './webapi/face'
import { type MenuFile, menuOf } from './webapi/menu'
import type { Operations } from './webapi/operation'
import { operations as stockOperations } from './webapi/operations'
import { isLiveToken, type SimulatorUser, sessionOperationsFor, tokens } from './webapi/subjects/session'

/** What `createSimulator` takes. */
export interface SimulatorOptions {
  /** The default is `full`: a modem and both radios. */
  profile?: Profile
  /** The default is the real one. */
  clock?: Partial<Clock>
  faults?: Faults
  /** How long every restart takes. The default is 12 to 25 seconds, by kind. */
  restartMs?: number
  /** Which router of a series it is, from 1. Units differ in name, MAC addresses, IMEI and traffic. */
  unit?: number
  /** Adds operations, or replaces them. */
  operations?: Operations
  /** Who can sign in, in place of `admin`. It refuses no operation by role. */
  users?: readonly SimulatorUser[]
}

/** One virtual router. Without `users`, it signs in `admin` with the password `admin`. */
export interface Simulator extends ApiHost {
  /** Answers `…/webapi` and `…/menu_conf.json` under any path. It rejects, as `fetch` does, when nothing answers. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>
  faults: Faults
  /** What it serves as `menu_conf.json`. */
  menu: MenuFile
  /** The last 500 requests that reached the script, oldest first. */
  readonly requests: WireRequest[]
  /** Ends every sign-in. */
  expireTokens(): void
  /** Its settings, sign-ins and any restart under way, as text. An uploaded file is left out. */
  snapshot(): string
  /** Goes on from the snapshot of a simulator with the same options. */
  restore(snapshot: string): void
  /** Breaks or mends what the uplinks need, until the next restart. */
  setUplink(state: Partial<UplinkState>): void
}

const MAX_REMEMBERED = 500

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
  unit,
  operations,
  users,
}: SimulatorOptions = {}): Simulator {
  const router = createRouter(profile, clock, restartMs, unit)
  const known = { ...stockOperations, ...(users && sessionOperationsFor(users)), ...operations }

  async function handle(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url)
    if (!router.isUp()) throw dropped()
    if (pathname.endsWith('/menu_conf.json')) return Response.json(simulator.menu)
    if (!/\/webapi(\/|$)/.test(pathname)) return new Response('Not found', { status: 404 })

    const wire = await readRequest(request)
    if (simulator.requests.push(wire) > MAX_REMEMBERED) simulator.requests.shift()
    return withFaults(router, simulator.faults, [wire.operation], () => answer(router, known, wire))
  }

  const simulator: Simulator = {
    faults,
    menu: menuOf(profile),
    requests: [],
    fetch: asFetch(handle),
    expireTokens: () => router.volatile(tokens).clear(),
    snapshot: () => router.snapshot(),
    restore: (snapshot) => router.restore(snapshot),
    isLiveToken(token) {
      if (!router.isUp()) throw dropped()
      return isLiveToken(router, token)
    },
    setUplink: (state) => setLine(router, state),
  }
  return simulator
}
