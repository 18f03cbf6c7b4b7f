import type { Device } from '../../../device/device'
import { DeviceError } from '../../../device/device-error'
import type { CallOptions } from '../../../device/link'
import type { Proposal } from '../../../device/warnings'
import { filterFields, isSame } from '../../../model/schema'
import { systemInfo } from '../../../model/system'
import type { Fields } from '../settings-in'
import type { Saveable } from '../subjects'
import { ownerOf } from './change-log'
import type { AnyCollection, AnySettings, SavedChange } from './saved-change'

/** The save that takes a change back. */
export interface Undo {
  /** For `previewChange`. */
  readonly proposal: Proposal
  /** It may cut the browser off. */
  readonly isDisruptive?: boolean
  /** It too is refused if the value has moved by then. */
  run(options?: CallOptions): Promise<unknown>
}

/** Half an Undo, such as the old username with the new password, would be worse than none. */
export const mayUndo = ({ withheld, isUndone }: SavedChange): boolean => !withheld.length && !isUndone

const holds = (entry: Fields, fields: Fields = {}) =>
  Object.entries(fields).every(([name, value]) => isSame(entry[name], value))

/**
 * Reads the router, and gives the save that takes a change back. It rejects with `conflict` if the value has moved since.
 *
 * @example
 * await (await planUndo(device, wifi2, change)).run()
 */
export async function planUndo(device: Device, resource: Saveable, change: SavedChange): Promise<Undo> {
  const { id, before, after, owner } = change
  if (!mayUndo(change) || id !== resource.id) throw new DeviceError('unsupported', { operation: id })
  const conflict = new DeviceError('conflict', { operation: id })
  if (owner !== ownerOf(device, await device.read(systemInfo))) throw conflict

  if (resource.kind === 'settings') {
    const settings = resource as AnySettings
    const changes = { ...before }
    const value = await device.read(settings)
    const refuseIfMoved = (stored: Fields) => {
      if (!holds(stored, after)) throw conflict
    }
    refuseIfMoved(value)
    return {
      proposal: { changes },
      isDisruptive: !!settings.disruption?.({ ...value, ...changes }, value),
      run: (options) => device.update(settings, changes, { ...options, onStored: refuseIfMoved }),
    }
  }

  const list = resource as AnyCollection
  const row = (await device.read(list)).findLast((other) => !other.readOnly && holds(other, after ?? before))
  // A row is refused a value in a field that does not apply to it.
  const rules = list.rules?.({ ...before }, {})
  const changes = filterFields({ ...before }, (name) => rules?.[name] !== false)
  if (!after && !row) return { proposal: { changes }, run: (options) => device.add(list, changes, options) }
  if (!after || !row) throw conflict
  if (!before) return { proposal: { row }, run: (options) => device.remove(list, row, options) }
  return { proposal: { row, changes }, run: (options) => device.edit(list, row, changes, options) }
}
