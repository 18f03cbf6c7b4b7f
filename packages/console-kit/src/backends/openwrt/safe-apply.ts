import type { UnconfirmedChange } from '../../device/backend'
import { DeviceError, isLostReply, toDeviceError } from '../../device/device-error'
import { sleep } from '../../device/timing'
import type { Rpc } from './rpc'
import { type Answer, DENIED, NO_DATA, type UbusCall } from './ubus'
import type { ConfigName } from './uci'

/** What a change needs beyond the usual. */
export interface ApplyOptions {
  /** The LAN's address before and after. */
  readonly move?: Pick<UnconfirmedChange, 'from' | 'to'>
  /** A firewall lets an open connection go on, so only a new one shows that the router can be reached. */
  readonly needsNewConnection?: boolean
}

// The reload must have broken what it will break before a confirmation counts.
const USUAL = { holdOffMs: 4000, windowSeconds: 90 }
// Interfaces take longer to go down, and the owner may have to rejoin or sign in elsewhere.
const NETWORK = { holdOffMs: 10_000, windowSeconds: 180 }
// uhttpd closes a connection after 20 idle seconds.
const IDLE_CLOSE_MS = 25_000
const RETRY_MS = 1000
const ATTEMPT_TIMEOUT_MS = 5000
const PATIENCE_MS = 120_000

const CONFIRM: UbusCall = ['uci', 'confirm']

export const revertCall = (config: ConfigName): UbusCall => ['uci', 'revert', { config }]

/** Whether a reply to `uci.changes` lists any. */
export const listsChanges = ({ changes }: { changes?: object }): boolean => Object.keys(changes ?? {}).length > 0

/** rpcd refuses to apply or revert while any change waits for its confirmation. */
export async function unwrapUnlessBusy(rpc: Rpc, answer: Answer): Promise<void> {
  if (answer.status === DENIED) throw new DeviceError('conflict', { operation: `uci.${answer.call[1]}`, code: '6' })
  await rpc.unwrap(answer)
}

/** Whether the change stands. A rollback stages the edits again, which tells it from a confirmation that got lost. */
async function confirm(rpc: Rpc): Promise<boolean> {
  const [confirmed, staged] = (await rpc.ubus.send(rpc.context, [CONFIRM, ['uci', 'changes']], {
    timeoutMs: ATTEMPT_TIMEOUT_MS,
  })) as [Answer, Answer]
  // Someone else's change can be pending only once ours is over.
  if (![NO_DATA, DENIED].includes(confirmed.status)) await rpc.unwrap(confirmed)
  return !confirmed.status || !listsChanges(await rpc.unwrap(staged))
}

/** Applies what is staged, and keeps it only if the router still answers. Cancelling has no effect from here on. */
export async function applySafely(
  rpc: Rpc,
  configs: readonly ConfigName[],
  { move, needsNewConnection }: ApplyOptions = {},
): Promise<void> {
  const { ubus, context } = rpc
  const { holdOffMs, windowSeconds } = configs.includes('network') || configs.includes('wireless') ? NETWORK : USUAL
  const deadline = Date.now() + windowSeconds * 1000
  let lostReply: DeviceError | undefined
  try {
    const [answer] = await ubus.send(context, [['uci', 'apply', { rollback: true, timeout: windowSeconds }]])
    await unwrapUnlessBusy(rpc, answer as Answer)
  } catch (thrown) {
    lostReply = toDeviceError(thrown)
    if (!isLostReply(lostReply)) throw lostReply
  }

  context.progress({ phase: 'confirm', deadline, ...move })
  await (needsNewConnection ? ubus.idle(IDLE_CLOSE_MS) : sleep(holdOffMs))
  for (; ; await sleep(RETRY_MS)) {
    const stands = await confirm(rpc).catch((thrown) => {
      const error = toDeviceError(thrown)
      if (!isLostReply(error) || Date.now() > deadline + PATIENCE_MS) throw new DeviceError('interrupted', error)
    })
    if (stands) return
    if (stands === false) {
      // Staged edits before the deadline mean that the apply never arrived.
      throw (Date.now() < deadline && lostReply) || new DeviceError('rolled-back', { operation: 'uci.apply' })
    }
  }
}

/**
 * Confirms a change that was applied before this page was loaded, as at the router's old address: rpcd gives a new
 * sign-in the session of the pending change. A page that was only reloaded may still be on its old connection.
 */
export async function confirmPending({ ubus, context }: Rpc, reloaded: boolean): Promise<void> {
  const [probe] = await ubus.send(context, [revertCall('system')])
  if (probe?.status !== DENIED) return
  await (reloaded ? ubus.idle(IDLE_CLOSE_MS) : sleep(USUAL.holdOffMs))
  await ubus.send(context, [CONFIRM])
}
