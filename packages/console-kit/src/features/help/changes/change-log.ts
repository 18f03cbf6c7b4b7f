import type { Device } from '../../../device/device'
import type { WriteOptions } from '../../../device/read-back'
import type { ChangeStore } from '../../../model/change-store'
import type { Row } from '../../../model/resource'
import { isSame } from '../../../model/schema'
import { type SystemInfo, systemInfo } from '../../../model/system'
import type { Fields } from '../settings-in'
import {
  type AnyCollection,
  type AnySettings,
  changedSettings,
  rowFields,
  type SavedChange,
  withoutSecrets,
} from './saved-change'

const MAX_CHANGES = 50
// A browser's storage holds a few million characters, and a list of sites can be long.
const MAX_CHARACTERS = 500_000

type Rows = Row<Fields>[]

/** Tells routers apart that share an address, and users who share a browser. */
export const ownerOf = (device: Device, { mac, model }: SystemInfo): string =>
  JSON.stringify([mac ?? model, device.user.get()?.username])

const isWhole = (change?: Partial<SavedChange>) =>
  typeof change?.id === 'string' &&
  Number.isFinite(change.time) &&
  Array.isArray(change.withheld) &&
  [change.before, change.after].every((side) => side === undefined || (side && typeof side === 'object'))

/** Everyone's changes, newest first. What is damaged is left out. */
export const loadChanges = (store: ChangeStore): SavedChange[] =>
  ([store.load()].flat() as SavedChange[]).filter(isWhole)

function keep(store: ChangeStore, changes: SavedChange[]) {
  let room = MAX_CHARACTERS
  const fitting = changes.filter((change) => {
    const { length } = JSON.stringify(change)
    if (length > room) return false
    room -= length
    return true
  })
  store.save(fitting.slice(0, MAX_CHANGES))
}

/**
 * The device, noting in `store` each save that the router has kept. A reset or a restore empties the store.
 *
 * @example
 * const device = withChangeLog(createDevice({ backend }), store)
 */
export function withChangeLog(device: Device, store: ChangeStore): Device {
  async function note({ id }: { id: string }, change?: ReturnType<typeof withoutSecrets>) {
    if (!change) return
    const info = device.state(systemInfo).value ?? (await device.read(systemInfo))
    // A sign-out has emptied the store meanwhile.
    if (device.session.get() === 'signed-out') return
    keep(store, [{ id, time: Date.now(), owner: ownerOf(device, info), ...change }, ...loadChanges(store)])
  }

  /** Runs a write, and tells what the router held just before and after it. */
  async function logged<Value>(
    write: (options: WriteOptions<Value>) => Promise<Value>,
    options: WriteOptions<Value> | undefined,
    noteChange: (old: Value, now: Value) => Promise<void>,
  ): Promise<Value> {
    let old: Value | undefined
    const now = await write({
      ...options,
      onStored(value) {
        old = value
        options?.onStored?.(value)
      },
    })
    // The save has succeeded, whether or not it can be noted.
    if (old) await noteChange(old, now).catch(() => {})
    return now
  }

  async function noteRow(list: AnyCollection, old?: Fields, now?: Fields, asked?: Fields) {
    const sides = [old, now].map((row) => row && rowFields(list, row))
    await note(list, withoutSecrets(list.secrets, sides, [old, now, asked]))
  }

  /** Ids may shift, so the saved row is the one that no other row was like. */
  function noteSavedRow(list: AnyCollection, asked: Fields, row?: Row<Fields>) {
    const isAlike = (one: Fields) => (other: Fields) => isSame(rowFields(list, one), rowFields(list, other))
    return (old: Rows, now: Rows) => {
      const saved = now.findLast((one) => now.filter(isAlike(one)).length > old.filter(isAlike(one)).length)
      return noteRow(list, row, saved ?? row ?? asked, asked)
    }
  }

  const writes = {
    update: (settings: AnySettings, asked: Fields, options?: WriteOptions<Fields>) =>
      logged(
        (call) => device.update(settings, asked, call),
        options,
        async (old, now) =>
          note(
            settings,
            withoutSecrets(settings.secrets, changedSettings(settings, old, now, asked), [old, now, asked]),
          ),
      ),
    add: (list: AnyCollection, asked: Fields, options?: WriteOptions<Rows>) =>
      logged((call) => device.add(list, asked, call), options, noteSavedRow(list, asked)),
    edit: (list: AnyCollection, row: Row<Fields>, asked: Fields, options?: WriteOptions<Rows>) =>
      logged((call) => device.edit(list, row, asked, call), options, noteSavedRow(list, asked, row)),
    async remove(list: AnyCollection, row: Row<Fields>, options?: WriteOptions<Rows>) {
      const rows = await device.remove(list, row, options)
      await noteRow(list, row).catch(() => {})
      return rows
    },
  }

  return {
    ...device,
    ...(writes as unknown as Pick<Device, keyof typeof writes>),
    async run(command, input, options) {
      const output = await device.run(command, input, options)
      const { restart } = command
      const replacesAll =
        restart === 'reset' || restart === 'restore' || (restart && (input as Fields)?.keepSettings === false)
      if (replacesAll) store.save(undefined)
      return output
    },
  }
}

/**
 * The changes of this user on this router, newest first.
 *
 * @example
 * const [last] = await readChanges(device, store)
 */
export async function readChanges(device: Device, store: ChangeStore): Promise<SavedChange[]> {
  const owner = ownerOf(device, await device.read(systemInfo))
  return loadChanges(store).filter((change) => change.owner === owner)
}
