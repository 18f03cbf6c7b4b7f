import type { Problems } from '../model/problem'
import type { Disruption, Source } from '../model/resource'
import type { Backend, CallContext, Progress, Snapshot } from './backend'
import type { Cache } from './cache'
import { DeviceError, isLostReply, toDeviceError } from './device-error'
import type { CallOptions, Link } from './link'
import type { OperationWatch } from './operation-watch'
import { sleep, startStopwatch } from './timing'

/** The parts of a device that writes work with. */
export interface Parts {
  readonly backend: Backend
  readonly link: Link
  readonly cache: Cache
  readonly operations: OperationWatch
}

/** What a caller can add to a save. */
export interface WriteOptions<Value> extends CallOptions {
  /** What the user was looking at. The save is refused if a field that they changed has moved since. */
  seen?: Snapshot<Value>
  /** Checks the change against this value of the resource's `related`, which is about to become so. */
  related?: unknown
  /** Hears what the router holds just before an update, an addition or an edit. What it throws ends the save. */
  onStored?(value: Value): void
}

export interface Write<Value> {
  readonly resource: Source
  readonly disruption?: Disruption | false
  /** When the read set out that the write builds on. */
  readonly readAt?: number
  send(context: CallContext): Promise<unknown>
  /** The refusal may be of a copy that the browser sent, after the first had its effect. */
  readonly doubtsRefusal?: boolean
  /** How long the effect may take to show. */
  readonly effectWithinMs?: number
  /** What the router did not keep, or nothing if the change is there. */
  verify(value: Value, acknowledged: boolean): Problems | undefined
  /** Whether the value cannot tell, as when the router blanks a secret and its reply was lost. */
  conceals(value: Value, acknowledged: boolean): boolean
}

const RETRY_MS = 2000
const PATIENCE_MS = 20_000
const REJOIN_PATIENCE_MS = 300_000

/** Sends a change exactly once, then reads until the router shows whether it kept it. */
export async function writeAndReadBack<Value>(
  { link, cache, operations }: Parts,
  { resource, disruption, readAt, send, doubtsRefusal, effectWithinMs = 0, verify, conceals }: Write<Value>,
  options?: CallOptions,
): Promise<Value> {
  let doubt: DeviceError | undefined
  let readBack: Source | undefined
  let confirmed = false
  function onProgress(progress: Progress) {
    confirmed ||= progress.phase === 'confirm'
    options?.onProgress?.(progress)
  }
  try {
    await link.call(send, { ...options, onProgress }).catch((thrown) => {
      doubt = toDeviceError(thrown)
      if (!isLostReply(doubt) && !(doubtsRefusal && doubt.kind === 'rejected')) throw doubt
    })
    if (disruption) options?.onProgress?.({ phase: 'reconnect' })
    // A back end that has confirmed the change has reached the router after it.
    if (disruption && disruption.kind === 'lan' && !confirmed) await operations.begin(disruption)
    // Someone who read before our write landed overwrites it about one such round later. Reading after that shows it.
    const roundMs = readAt && !confirmed && !disruption ? Date.now() - readAt : 0
    if (roundMs > 0) await sleep(Math.min(roundMs, RETRY_MS))

    const elapsedMs = startStopwatch()
    const refused = doubt?.kind === 'rejected'
    const patienceMs = disruption && disruption.kind === 'rejoin' ? REJOIN_PATIENCE_MS : PATIENCE_MS + effectWithinMs
    // A router that is still restarting a service can show the old values once.
    for (let looked = false; ; await sleep(RETRY_MS)) {
      const snapshot = await cache.read<Value>(resource, true).catch((thrown) => {
        const error = toDeviceError(thrown)
        const givingUp = !isLostReply(error) || elapsedMs() > patienceMs || options?.signal?.aborted
        if (givingUp) throw new DeviceError('interrupted', doubt ?? error)
      })
      if (!snapshot) continue
      readBack = resource
      const unknown = conceals(snapshot.value, !doubt)
      const problems = verify(snapshot.value, !doubt)
      if (!unknown && !problems) return snapshot.value
      if (refused) throw doubt
      if (unknown) throw new DeviceError('interrupted', doubt ?? { operation: resource.id })
      if (looked && elapsedMs() >= effectWithinMs)
        throw doubt ?? new DeviceError('not-saved', { operation: resource.id, problems })
      looked = true
    }
  } finally {
    // A write that was refused or cancelled may still have been carried out in part.
    cache.refresh(readBack)
  }
}
