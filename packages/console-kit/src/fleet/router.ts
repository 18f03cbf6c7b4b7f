import { computed } from 'nanostores'
import { createTransport } from '../backends/http/create-transport'
import { createDevice } from '../device/create-device'
import type { Device, Store } from '../device/device'
import type { DeviceOptions } from '../device/options'
import type { Credentials } from '../model/credentials'
import type { Source } from '../model/resource'
import { createAutoSignIn } from './auto-sign-in'
import { createLine, type Line, type Pace } from './line'
import { managedBackend } from './managed-backend'
import type { Scheduler } from './scheduler'
import type { Site } from './site'

/** `unknown`: no request has ended yet. `refused`: it has turned down its credentials. */
export type RouterStatus = 'unknown' | 'online' | 'unreachable' | 'refused'

/** One router of a fleet. */
export interface FleetRouter<S extends Site = Site> {
  readonly site: S
  /** It signs in by itself, and out with its fleet. While something watches it, its requests go ahead of the others'. */
  readonly device: Device
  readonly status: Store<RouterStatus>
  /** Lets the next request through, although the router is backing off or has refused its password. */
  retry(): void
}

/** A router, with what only its fleet uses. */
export interface Member<S extends Site> extends FleetRouter<S> {
  readonly line: Line
  watchInBackground(resource: Source, listener: () => void, pollMs?: number): () => void
  /** Ends its sign-in, if it can be reached. It never rejects. */
  leave(): Promise<unknown>
}

export interface MemberOptions {
  readonly scheduler: Scheduler
  readonly pace: Pace
  readonly timeoutMs?: number
  readonly device: Omit<DeviceOptions, 'backend'>
  credentials(): Credentials | undefined | Promise<Credentials | undefined>
}

function statusOf(answers: boolean | undefined, refusal: unknown): RouterStatus {
  if (refusal) return 'refused'
  if (answers === undefined) return 'unknown'
  return answers ? 'online' : 'unreachable'
}

export function createMember<S extends Site>(site: S, options: MemberOptions): Member<S> {
  const wire = createTransport({ ...site, timeoutMs: site.timeoutMs ?? options.timeoutMs })
  const line = createLine(options.scheduler, options.pace, wire)
  const backend = site.backend({ url: site.url, transport: line.transport })
  const signIn = createAutoSignIn(backend, line, options.credentials)
  const device = createDevice({ ...options.device, backend: managedBackend(backend, signIn, line) })

  function watch(resource: Source, listener: () => void, pollMs?: number) {
    let hide: (() => void) | undefined = line.show()
    const stop = device.watch(resource, listener, pollMs)
    return () => {
      stop()
      hide?.()
      hide = undefined
    }
  }

  return {
    site,
    line,
    device: { ...device, watch },
    status: computed([line.answers, signIn.refusal], statusOf),
    watchInBackground: device.watch,

    retry() {
      line.endBackOff()
      signIn.refusal.set(undefined)
    },

    async leave() {
      await device.signOut()
      if (!line.answers.get()) return
      await line.untilStalled(signIn.signOut({ limit: (request) => request(), progress() {} }).catch(() => {}))
    },
  }
}
