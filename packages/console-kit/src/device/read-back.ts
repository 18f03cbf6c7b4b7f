import type { Problems } from '../model/problem'
import type { Disruption, Source } from '../model/resource'
import type { CallContext, Progress } from './backend'
import type { Cache } from './cache'
import { DeviceError, isLostReply, toDeviceError } from './device-error'
import type { CallOptions, Link } from './link'
import type { OperationWatch } from './long-operation'
import { sleep } from './timing'

/** The parts of a device that writes work with. */
export interface Parts {
  readonly link: Link
  readonly cache: Cache
  readonly operations: OperationWatch
}

export interface Write<Value> {
  readonly resource: Source
  readonly disruption?: Disruption | false
  send(context: CallContext): Promise<unknown>
  /** Browsers send a request again when a kept-alive connection breaks, and routers refuse a second removal. */
  readonly doubtsRefusal?: boolean
  /** What the router did not keep, or nothing if the change is there. */
  verify(value: Value): Problems | undefined
  /** Whether the value hides all of the change, as when the router blanks a secret. */
  conceals?(value: Value): boolean
}

const RETRY_MS = 2000
const PATIENCE_MS = 20_000
const REJOIN_PATIENCE_MS = 300_000

/** Sends a change exactly once, then reads until the router shows whether it kept it. */
export async function writeAndReadBack<Value>(
  { link, cache, operations }: Parts,
  { resource, disruption, send, doubtsRefusal, verify, conceals }: Write<Value>,
  options?: CallOptions,
): Promise<Value> {
  let lostReply: DeviceError | undefined
  let readBack: Source | undefined
  let confirmed = false
  function onProgress(progress: Progress) {
    confirmed ||= progress.phase === 'confirm'
    options?.onProgress?.(progress)
  }
  // Any save may make the router restart its network.
  link.expectedDropouts++
  try {
    await link.call(send, { ...options, onProgress }).catch((thrown) => {
      lostReply = toDeviceError(thrown)
      if (!isLostReply(lostReply) && !(doubtsRefusal && lostReply.kind === 'rejected')) throw lostReply
    })
    if (disruption) options?.onProgress?.({ phase: 'reconnect' })
    // A back end that has confirmed the change has reached the router after it.
    if (disruption && disruption.kind === 'lan' && !confirmed) await operations.begin(disruption)

    readBack = resource
    const deadline = Date.now() + (disruption && disruption.kind === 'rejoin' ? REJOIN_PATIENCE_MS : PATIENCE_MS)
    // A router that is still restarting a service can show the old values once.
    for (let doubted = false; ; await sleep(RETRY_MS)) {
      const snapshot = await cache.read<Value>(resource, true).catch((thrown) => {
        const error = toDeviceError(thrown)
        const givingUp = !isLostReply(error) || Date.now() > deadline || options?.signal?.aborted
        if (givingUp) throw new DeviceError('interrupted', lostReply ?? error)
      })
      if (!snapshot) continue
      if (lostReply && conceals?.(snapshot.value)) throw new DeviceError('interrupted', lostReply)
      const problems = verify(snapshot.value)
      if (!problems) return snapshot.value
      if (doubted) throw lostReply ?? new DeviceError('not-saved', { operation: resource.id, problems })
      doubted = true
    }
  } finally {
    link.expectedDropouts--
    // A write that was refused or cancelled may still have been carried out in part.
    cache.refresh(readBack)
  }
}
