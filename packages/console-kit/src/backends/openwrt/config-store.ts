import { DeviceError } from '../../device/device-error'
import { sleep } from '../../device/timing'
import { filterFields, isSame } from '../../model/schema'
import type { Rpc } from './rpc'
import { type ApplyOptions, applySafely, listsChanges, revertCall, unwrapUnlessBusy } from './safe-apply'
import { type Answer, NOT_FOUND, nameOf, type UbusCall } from './ubus'
import { CONFIG_NAMES, type ConfigName, type Configs, named, type Section } from './uci'
import { editsBetween } from './uci-edits'

/** Changes a copy of the configuration in place. */
export type Edit = (configs: Configs) => ApplyOptions | void

export interface ConfigStore {
  /** What is in force, never what is only staged. */
  read(rpc: Rpc, names: readonly ConfigName[]): Promise<Configs>
  /** Sends the difference that `edit` makes, unless a section that it touches is no longer as in `seen`. */
  change(rpc: Rpc, names: readonly ConfigName[], edit: Edit, seen?: Configs): Promise<void>
  isChanging(): boolean
}

type WireSection = Section['options'] & { '.name': string; '.type': string; '.index'?: number }

// Another browser tab shares the sign-in, and may be between staging and applying.
const STAGING_MS = 2000
const MAX_READS = 5

const getCall = (config: ConfigName): UbusCall => ['uci', 'get', { config }]

async function sectionsOf(rpc: Rpc, answer: Answer): Promise<Section[]> {
  if (answer.status === NOT_FOUND) return []
  const { values } = await rpc.unwrap<{ values: Record<string, WireSection> }>(answer)
  // Taking such a reply for an empty file would let a write add what is there already.
  if (!values) throw new DeviceError('malformed', { operation: 'uci.get' })
  return Object.values(values)
    .sort((a, b) => (a['.index'] ?? 0) - (b['.index'] ?? 0))
    .map((section) => ({
      name: section['.name'],
      type: section['.type'],
      options: filterFields(section, (option) => !option.startsWith('.')) as Section['options'],
    }))
}

async function configsOf(rpc: Rpc, names: readonly ConfigName[], answers: readonly Answer[]): Promise<Configs> {
  const configs = Object.fromEntries(CONFIG_NAMES.map((name): [string, Section[]] => [name, []])) as Configs
  for (const [index, name] of names.entries()) configs[name] = await sectionsOf(rpc, answers[index] as Answer)
  return configs
}

/** An apply takes every staged file with it, so all of them are cleared. */
async function discardStaged(rpc: Rpc, then: readonly UbusCall[] = []): Promise<Answer[]> {
  const answers = await rpc.ubus.send(rpc.context, [...CONFIG_NAMES.map(revertCall), ...then])
  for (const answer of answers.splice(0, CONFIG_NAMES.length)) {
    if (answer.status !== NOT_FOUND) await unwrapUnlessBusy(rpc, answer)
  }
  return answers
}

export function createConfigStore(): ConfigStore {
  let changes = 0

  async function change(rpc: Rpc, names: readonly ConfigName[], edit: Edit, seen?: Configs) {
    const before = await configsOf(rpc, names, await discardStaged(rpc, names.map(getCall)))
    const after = structuredClone(before)
    const options = edit(after) ?? undefined
    const edits = names.map((name) => ({ name, ...editsBetween(name, before[name], after[name]) }))
    const edited = edits.filter(({ calls }) => calls.length)
    const isStale = ({ name, touched }: (typeof edits)[number]) =>
      seen && touched.some((section) => !isSame(section, named(seen[name], section.name)))
    if (edited.some(isStale)) throw new DeviceError('conflict', { operation: 'uci.get' })
    if (!edited.length) return
    rpc.context.signal?.throwIfAborted()

    try {
      const calls = edited.flatMap(({ calls }) => calls)
      for (const answer of await rpc.ubus.send(rpc.context, calls)) {
        if (answer.status === NOT_FOUND)
          throw new DeviceError('conflict', { operation: nameOf(answer.call), code: '4' })
        await rpc.unwrap(answer)
      }
      const configs = edited.map(({ name }) => name)
      await applySafely(rpc, configs, options)
    } catch (error) {
      // If the router is out of reach now, the next read or change clears it.
      await discardStaged(rpc).catch(() => {})
      throw error
    }
  }

  return {
    async read(rpc, names) {
      for (let reads = 1; reads <= MAX_READS; reads++) {
        const [staged, ...answers] = await Promise.all(
          [['uci', 'changes'] as const, ...names.map(getCall)].map((call) => rpc.ubus.read(rpc.context, call)),
        )
        if (!listsChanges(await rpc.unwrap(staged as Answer))) return configsOf(rpc, names, answers)
        // A rollback leaves its edits staged, and `uci.get` shows them as if they were in force.
        await (reads === 1 || changes ? sleep(STAGING_MS) : discardStaged(rpc))
      }
      throw new DeviceError('conflict', { operation: 'uci.changes' })
    },

    change(...args) {
      changes++
      return change(...args).finally(() => changes--)
    },

    isChanging: () => changes > 0,
  }
}
