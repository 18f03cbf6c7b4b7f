import PQueue from 'p-queue'
import type { Device } from '../device/device'
import { DeviceError, toDeviceError } from '../device/device-error'
import { cancellable } from './cancellable'
import type { Member } from './router'
import type { Site } from './site'

/** The work for one router. */
export type FleetTask<S extends Site, Value> = (
  device: Device,
  context: { readonly site: S; readonly signal: AbortSignal },
) => Promise<Value>

/** How a task ended on one router. */
export type FleetResult<S extends Site, Value> =
  | { readonly site: S; readonly ok: true; readonly value: Value }
  | { readonly site: S; readonly ok: false; readonly error: DeviceError }

/** What `each` takes. */
export interface EachOptions {
  /** The names of the routers to visit. The default is all. */
  only?: readonly string[]
  /** No further task, read or change starts. A change that has begun ends as usual, and the rest are `cancelled`. */
  signal?: AbortSignal
}

export interface Round<S extends Site> {
  readonly members: readonly Member<S>[]
  /** How many tasks run side by side, not counting those whose routers hang. */
  readonly width: number
  /** Any of them cancels the round. */
  readonly signals: readonly (AbortSignal | undefined)[]
}

/** A task often waits between its requests, which would leave slots idle. */
export const widthFor = (concurrency: number): number => concurrency * 2

/** Gives one result for each member, in the order in which they end. */
export async function* runOnEach<S extends Site, Value>(
  { members, width, signals }: Round<S>,
  task: FleetTask<S, Value>,
): AsyncGenerator<FleetResult<S, Value>, void> {
  const tasks = new PQueue({ concurrency: width })
  // A signal for each task, as Node warns of more than ten listeners on one.
  const running = new Set<AbortController>()
  const results: FleetResult<S, Value>[] = []
  let cancelled = signals.some((signal) => signal?.aborted)
  let wake = () => {}

  function cancel() {
    cancelled = true
    for (const controller of running) controller.abort()
  }

  async function visit({ site, device }: Member<S>) {
    const controller = new AbortController()
    const { signal } = controller
    running.add(controller)
    try {
      if (cancelled) throw new DeviceError('cancelled')
      results.push({ site, ok: true, value: await task(cancellable(device, signal), { site, signal }) })
    } catch (thrown) {
      const error = signal.aborted && thrown === signal.reason ? new DeviceError('cancelled') : toDeviceError(thrown)
      results.push({ site, ok: false, error })
    }
    running.delete(controller)
    wake()
  }

  for (const signal of signals) signal?.addEventListener('abort', cancel)
  for (const member of members) tasks.add(() => member.line.untilStalled(visit(member)))
  try {
    for (let left = members.length; left > 0; ) {
      if (!results.length) await new Promise<void>((resolve) => (wake = resolve))
      const ready = results.splice(0)
      left -= ready.length
      yield* ready
    }
  } finally {
    cancel()
    for (const signal of signals) signal?.removeEventListener('abort', cancel)
  }
}
