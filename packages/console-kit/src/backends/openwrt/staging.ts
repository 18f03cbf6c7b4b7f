import { DeviceError } from '../../device/device-error'
import { retrying } from '../../device/timing'
import { isSame } from '../../model/schema'
import { readUnstaged } from './config-store'
import type { Rpc } from './rpc'
import { NOT_FOUND, nameOf } from './ubus'
import { type ConfigName, type Configs, named } from './uci'
import { editsBetween } from './uci-edits'
/** A change that is staged, and not yet applied. */
export interface Staged<Options> {
  /** The files that differ. */
  readonly names: readonly ConfigName[]
  readonly before: Configs
  readonly after: Configs
  readonly options: Options
}

/** Stages the difference that `edit` makes, unless a section that it touches is no longer as in `seen`. */
export const stage = <Options>(
  rpc: Rpc,
  wanted: readonly ConfigName[],
  edit: (configs: Configs) => Options,
  seen?: Configs,
): Promise<Staged<Options>> =>
  // Nothing is in force yet, so after a lost reply it can all be done again.
  retrying(async () => {
    const before = await readUnstaged(rpc, wanted)
    const after = structuredClone(before)
    const options = edit(after)
    const edits = wanted.map((name) => ({ name, ...editsBetween(name, before[name] ?? [], after[name] ?? []) }))
    const edited = edits.filter(({ calls }) => calls.length)
    const isStale = ({ name, touched }: (typeof edits)[number]) =>
      seen && touched.some((section) => !isSame(section, named(seen[name] ?? [], section.name)))
    if (edited.some(isStale)) throw new DeviceError('conflict', { operation: 'uci.get' })
    rpc.context.signal?.throwIfAborted()

    const calls = edited.flatMap(({ calls }) => calls)
    // A long list is added in pieces, and a copy would add its piece again.
    const once = calls.filter(([, method]) => method === 'add').length > 1
    for (const answer of await rpc.ubus.send(rpc.context, calls, { once })) {
      // The browser may have sent a deletion twice.
      const isGone = answer.status === NOT_FOUND
      if (isGone && nameOf(answer.call) !== 'uci.delete')
        throw new DeviceError('conflict', { operation: nameOf(answer.call), code: '4' })
      if (!isGone) await rpc.unwrap(answer)
    }
    return { names: edited.map(({ name }) => name), before, after, options }
  })
