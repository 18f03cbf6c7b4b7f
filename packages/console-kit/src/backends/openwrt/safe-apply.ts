import type { CallContext } from '../../device/backend'
import { DeviceError, isLostReply, toDeviceError } from '../../device/device-error'
import { retrying } from '../../device/timing'
import { randomId } from '../random-id'
import { type ChangeNote, fingerprintOf, REMOVE_NOTE, type Working, writeNoteCall } from './change-note'
import { busy, LIST_STAGED, listsChanges } from './config-store'
import { expectedAfter, readHealth } from './health'
import { sight } from './pending-change'
import { createRpc, type Rpc } from './rpc'
import { type Staged, stage } from './staging'
import type { Router } from './subject'
import { END_TURN } from './turn'
import { type Answer, DENIED } from './ubus'
import type { ConfigName, Configs } from './uci'

/** What a change needs beyond the usual. */
export type ApplyOptions = Pick<ChangeNote, 'from' | 'to' | 'needsNewConnection' | 'joins'>

/** Changes a copy of the configuration in place. */
export type Edit = (configs: Configs) => ApplyOptions | void

const USUAL = { holdOffSeconds: 4, windowSeconds: 90 }
// The old dnsmasq runs on while the start script probes the network for another server.
const DHCP = { holdOffSeconds: 8, windowSeconds: 90 }
// Interfaces take longer to go down, and the owner may have to rejoin or sign in elsewhere.
const NETWORK = { holdOffSeconds: 10, windowSeconds: 180 }

function timingOf(names: readonly ConfigName[]): typeof USUAL {
  if (names.includes('network') || names.includes('wireless')) return NETWORK
  return names.includes('dhcp') ? DHCP : USUAL
}

function noteOf(
  { names, before, after, options }: Staged<ApplyOptions | void>,
  context: CallContext,
  uptime: number,
  health: readonly Working[],
): ChangeNote {
  const { holdOffSeconds, windowSeconds } = timingOf(names)
  return {
    ...options,
    id: randomId(),
    signInId: context.session?.signInId,
    appliedAt: uptime,
    endsAt: uptime + windowSeconds,
    holdOffSeconds,
    expected: expectedAfter(health, after),
    configs: names,
    before: fingerprintOf(before, names),
    after: fingerprintOf(after, names),
  }
}

/** Applies what is staged, ends the turn, and says whether the router is known to have got the request. */
async function apply(rpc: Rpc, note: ChangeNote): Promise<boolean> {
  const { ubus, context } = rpc
  const timeout = note.endsAt - note.appliedAt
  let answers: Answer[]
  try {
    answers = await ubus.send(context, [
      writeNoteCall(note),
      ['uci', 'apply', { rollback: true, timeout }],
      LIST_STAGED,
      END_TURN,
    ])
  } catch (error) {
    if (isLostReply(toDeviceError(error))) return false
    throw error
  }
  const [, applied, staged] = answers as [Answer, Answer, Answer]
  // With nothing left staged, what was denied is the browser's copy of a request that had its effect.
  if (!applied.status || (applied.status === DENIED && !listsChanges(staged))) return true
  await ubus.send(context, [REMOVE_NOTE])
  if (applied.status === DENIED) throw busy()
  return rpc.unwrap(applied).then(() => true)
}

/**
 * Sends the difference that `edit` makes, unless a section that it touches is no longer as in `seen`. It applies with a
 * rollback, and keeps the change only if the router still answers and works. Cancelling ends with the staging.
 */
export async function changeConfigs(
  router: Router,
  names: readonly ConfigName[],
  edit: Edit,
  seen?: Configs,
): Promise<void> {
  const { ubus, store, changes, callContext: context } = router
  const rpc = createRpc(ubus, context)

  /** Gives `undefined` if another page's change has come first. */
  async function applyInTurn(): Promise<{ note?: ChangeNote; arrived?: boolean } | undefined> {
    const [{ pending, uptime }, health] = await retrying(() => Promise.all([sight(ubus, context), readHealth(rpc)]))
    const staged = pending ? undefined : await stage(rpc, names, edit, seen)
    if (!staged?.names.length) {
      await ubus.send(context, [END_TURN])
      return staged && {}
    }
    const note = noteOf(staged, context, uptime, health)
    return { note, arrived: await apply(rpc, note) }
  }

  for (;;) {
    const applied = await store.inTurn(rpc, applyInTurn)
    if (applied?.note && (await changes.followOwn(context, applied.note, !!applied.arrived)) === 'rolled-back')
      throw new DeviceError('rolled-back', { operation: 'uci.apply', code: changes.failure.get() })
    // If the outcome is unknown, reading back decides.
    if (applied) return
    await changes.hold(context)
  }
}
