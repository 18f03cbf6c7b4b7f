import { fromSnapshot, toSnapshot } from './snapshot'
import { type Unit, unitOf } from './unit'

/** Which hardware the virtual router has. */
export type Profile = 'full' | 'no-modem' | '2.4g-only'

/** Time, as the simulator sees it. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number
  sleep(milliseconds: number): Promise<void>
}

/** What takes the router off the network. */
export type Outage = 'reboot' | 'reset' | 'upgrade' | 'restore'

/** A named piece of state with its factory value. */
export interface Slot<Value> {
  readonly name: string
  defaults(unit: Unit): Value
}

/** Declares a piece of state. It must survive `JSON.stringify`, so that it can be backed up. */
export const slot = <Value>(name: string, defaults: (unit: Unit) => Value): Slot<Value> => ({ name, defaults })

const OUTAGE_MS: Record<Outage, number> = { reboot: 20_000, reset: 12_000, upgrade: 25_000, restore: 20_000 }
// A real router answers for a moment after it has accepted a restart.
const SHUTDOWN_MS = 1000
const BOOT_SECONDS = 5
const INITIAL_UPTIME_MS = 3 * 86_400_000 + 15_420_000

/** What a restart leaves. */
type Disk = Pick<Router, 'config' | 'version'>

interface Snapshot extends Disk {
  memory: Record<string, unknown>
  bootedAt: number
  restart?: { downAt: number; upAt: number; after: Disk }
}

/** The virtual router's state. Nothing here runs on a timer: all of it follows from the clock. */
export class Router {
  /** The settings, by slot. A backup holds them, and a reset empties them. */
  config: Record<string, unknown> = {}
  version = '2.4.1'
  private memory: Record<string, unknown> = {}
  private bootedAt: number
  private restart?: { downAt: number; upAt: number; apply?(): void }

  constructor(
    readonly profile: Profile,
    readonly clock: Clock,
    private readonly outageMs?: number,
    readonly unit: Unit = unitOf(),
  ) {
    // Load and signal swing with the uptime, so they differ between units too.
    this.bootedAt = clock.now() - Math.round(INITIAL_UPTIME_MS * unit.trafficShare)
  }

  /** A slot's settings. Change them in place. */
  stored<Value>({ name, defaults }: Slot<Value>): Value {
    this.config[name] ??= defaults(this.unit)
    return this.config[name] as Value
  }

  /** A slot's state that a restart loses. */
  volatile<Value>({ name, defaults }: Slot<Value>): Value {
    this.memory[name] ??= defaults(this.unit)
    return this.memory[name] as Value
  }

  get uptimeSeconds(): number {
    return Math.floor((this.clock.now() - this.bootedAt) / 1000)
  }

  /** Goes away shortly, and comes back after `apply` with nothing in memory. */
  goDown(outage: Outage, apply?: () => void): void {
    const downAt = this.clock.now() + SHUTDOWN_MS
    this.restart ??= { downAt, upAt: downAt + (this.outageMs ?? OUTAGE_MS[outage]), apply }
  }

  /** Whether it answers now. This completes a restart whose time has come. */
  isUp(): boolean {
    const { restart } = this
    if (!restart || this.clock.now() < restart.downAt) return true
    if (this.clock.now() < restart.upAt) return false
    this.restart = undefined
    restart.apply?.()
    this.memory = {}
    this.bootedAt = Math.max(restart.downAt, restart.upAt - BOOT_SECONDS * 1000)
    return true
  }

  snapshot(): string {
    const { config, version, memory, bootedAt } = this
    const restart = this.restart && { ...this.restart, after: this.afterRestart() }
    return toSnapshot({ config, version, memory, bootedAt, restart } satisfies Snapshot)
  }

  restore(snapshot: string): void {
    const { restart, ...state } = fromSnapshot(snapshot) as Snapshot
    Object.assign(this, state)
    this.restart = restart && { ...restart, apply: () => Object.assign(this, restart.after) }
  }

  /** A function cannot be stored, so what the restart will do is tried on a copy. */
  private afterRestart(): Disk {
    const { config, version, memory } = this
    Object.assign(this, structuredClone({ config }), { memory: { ...memory } })
    this.restart?.apply?.()
    const after = { config: this.config, version: this.version }
    Object.assign(this, { config, version, memory })
    return after
  }
}

const PROFILES = ['full', 'no-modem', '2.4g-only']

const realClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
}

export function createRouter(profile: Profile, clock?: Partial<Clock>, outageMs?: number, unit?: number): Router {
  if (!PROFILES.includes(profile))
    throw new TypeError(`Unknown profile "${profile}". Choose from: ${PROFILES.join(', ')}.`)
  return new Router(profile, { ...realClock, ...clock }, outageMs, unitOf(unit))
}
