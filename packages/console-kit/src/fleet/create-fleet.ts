import type { DeviceOptions } from '../device/options'
import type { WriteRecord } from '../device/write-record'
import type { Credentials } from '../model/credentials'
import type { Source } from '../model/resource'
import { type EachOptions, type FleetResult, type FleetTask, runOnEach, widthFor } from './each'
import { type RolloutOptions, type RolloutResult, runRollout } from './rollout'
import { createMember, type FleetRouter, type Member } from './router'
import { createScheduler } from './scheduler'
import type { Site } from './site'

/** What `createFleet` takes. */
export interface FleetOptions<S extends Site = Site> extends Pick<DeviceOptions, 'pollMs' | 'durationsMs'> {
  sites: readonly S[]
  /** For all routers, or a function that is asked at every sign-in. Leave it out where your own proxy signs in. */
  credentials?: Credentials | ((site: S) => Credentials | undefined | Promise<Credentials | undefined>)
  /** The most requests in flight, across all routers. The default is 6, which a browser allows to one host. */
  concurrency?: number
  /** How long an ordinary request may go unanswered once it is sent. The default is 15 s. */
  timeoutMs?: number
  /** Hears once how each save or command has ended, on any router. */
  onWrite?(record: WriteRecord, site: S): void
}

/** Many routers behind one request limit. */
export interface Fleet<S extends Site = Site> {
  readonly routers: readonly FleetRouter<S>[]
  /** The router of that name. It throws if there is none. */
  router(name: string): FleetRouter<S>
  /**
   * Runs a task on every router, and gives one result for each as they end. It starts with the loop, and leaving the
   * loop cancels it.
   */
  each<Value>(task: FleetTask<S, Value>, options?: EachOptions): AsyncIterable<FleetResult<S, Value>>
  /** Upgrades the firmware in stages, and halts at the first failure. Like `each`, it starts with the loop. */
  rollout(options: RolloutOptions<S>): AsyncIterable<RolloutResult<S>>
  /** Polls a resource on every router, behind those on screen, until the returned function is called. */
  watch(resource: Source, listener: (router: FleetRouter<S>) => void, pollMs?: number): () => void
  /** Aborts what is running, changes included, and signs out of the routers that answer. The fleet sends nothing afterwards. */
  close(): Promise<void>
}

const POLL_MS = 60_000

/**
 * Makes a fleet. It sends nothing until it is used.
 *
 * @example
 * const fleet = createFleet({ sites: [{ name: 'Shop', url: '/sites/shop/cgi-bin', backend: webapi }], credentials })
 * for await (const result of fleet.each((device) => device.read(systemInfo))) console.log(result)
 */
export function createFleet<S extends Site>(options: FleetOptions<S>): Fleet<S> {
  const { sites, credentials, concurrency = 6, timeoutMs, pollMs, durationsMs, onWrite } = options
  if (!Number.isInteger(concurrency) || concurrency < 1)
    throw new TypeError('The concurrency of a fleet is a whole number, at least 1.')
  const scheduler = createScheduler(concurrency)
  const pace = { usualMs: 0 }
  const closing = new AbortController()
  const watches = new Set<() => void>()
  const members = new Map<string, Member<S>>()

  for (const site of sites) {
    if (!site.name || typeof site.url !== 'string' || typeof site.backend !== 'function')
      throw new TypeError('A site needs a name, a url and a back end: { name: "Shop", url, backend: webapi }.')
    if (members.has(site.name)) throw new TypeError(`Two sites are called "${site.name}". Give each its own name.`)
    const member = createMember(site, {
      scheduler,
      pace,
      timeoutMs,
      device: { pollMs, durationsMs, keepAliveMs: 0, onWrite: onWrite && ((record) => onWrite(record, site)) },
      credentials: () => (typeof credentials === 'function' ? credentials(site) : credentials),
    })
    members.set(site.name, member)
  }
  const all = [...members.values()]

  function named(name: string): Member<S> {
    const member = members.get(name)
    if (!member) throw new TypeError(`The fleet has no site called "${name}".`)
    return member
  }

  const chosen = (only?: readonly string[]) => (only ? [...new Set(only)].map(named) : all)

  const each: Fleet<S>['each'] = (task, { only, signal } = {}) =>
    runOnEach({ members: chosen(only), width: widthFor(concurrency), signals: [signal, closing.signal] }, task)

  return {
    routers: all,
    router: named,
    each,

    rollout: (plan) => runRollout({ members: chosen(plan.only), concurrency, closing: closing.signal }, plan),

    watch(resource, listener, intervalMs = POLL_MS) {
      const stops = all.map((member) => member.watchInBackground(resource, () => listener(member), intervalMs))
      function stop() {
        watches.delete(stop)
        for (const stopOne of stops) stopOne()
      }
      watches.add(stop)
      return stop
    },

    async close() {
      closing.abort()
      for (const stop of watches) stop()
      await Promise.all(all.map((member) => member.leave()))
      scheduler.close()
    },
  }
}
