import { DeviceError } from '../../device/device-error'
import { createQueue } from '../../device/timing'
import { filterFields } from '../../model/schema'
import { randomId } from '../random-id'
import type { Rpc } from './rpc'
import { END_TURN, takeTurn } from './turn'
import { type Answer, DENIED, NOT_FOUND, type UbusCall } from './ubus'
import { CONFIG_NAMES, type ConfigName, type Configs, type Section } from './uci'

export interface ConfigStore {
  /** What is in force, never what is only staged. */
  read(rpc: Rpc, names: readonly ConfigName[]): Promise<Configs>
  /** Runs `work` while no other page stages anything. If it fails, nothing stays staged. */
  inTurn<Result>(rpc: Rpc, work: () => Promise<Result>): Promise<Result>
}

type WireSection = Section['options'] & { '.name': string; '.type': string; '.index'?: number }

export const LIST_STAGED: UbusCall = ['uci', 'changes']

/** Whether a reply to `uci.changes` lists any. */
export const listsChanges = (answer: Answer | undefined): boolean =>
  Object.keys((answer?.data as { changes?: object } | undefined)?.changes ?? {}).length > 0

/** rpcd refuses to apply or revert while any change waits for its confirmation. */
export const busy = (): DeviceError => new DeviceError('conflict', { operation: 'uci.apply', code: `${DENIED}` })

const getCall = (config: ConfigName): UbusCall => ['uci', 'get', { config }]

export async function sectionsOf(rpc: Rpc, answer: Answer): Promise<Section[]> {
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

/** Discards all staged edits, as an apply would take them along, and reads these files. */
export async function readUnstaged(rpc: Rpc, names: readonly ConfigName[]): Promise<Configs> {
  const [staged] = await rpc.ubus.send(rpc.context, [LIST_STAGED])
  const { changes = {} } = await rpc.unwrap<{ changes: object }>(staged as Answer)
  const reverts = Object.keys(changes).map((config): UbusCall => ['uci', 'revert', { config }])
  const answers = await rpc.ubus.send(rpc.context, [...reverts, ...names.map(getCall)])
  for (const answer of answers.splice(0, reverts.length)) {
    if (answer.status === DENIED) throw busy()
    await rpc.unwrap(answer)
  }
  return configsOf(rpc, names, answers)
}

export function createConfigStore(): ConfigStore {
  const pageId = randomId()
  const oneAtATime = createQueue(1)

  const inTurn: ConfigStore['inTurn'] = (rpc, work) =>
    oneAtATime(async () => {
      await takeTurn(rpc, pageId)
      return work().catch(async (error) => {
        // If the router is out of reach now, the next read or change clears it.
        await readUnstaged(rpc, []).catch(() => {})
        await rpc.ubus.send(rpc.context, [END_TURN]).catch(() => {})
        throw error
      })
    })

  return {
    inTurn,

    async read(rpc, names) {
      // Asking last also catches edits that were staged between the reads.
      const calls = [...names.map(getCall), LIST_STAGED]
      const answers = await Promise.all(calls.map((call) => rpc.ubus.read(rpc.context, call)))
      await rpc.unwrap(answers.at(-1) as Answer)
      if (!listsChanges(answers.at(-1))) return configsOf(rpc, names, answers)
      // `uci.get` shows staged edits as if they were in force, and a rollback leaves its edits staged.
      return inTurn(rpc, async () => {
        const configs = await readUnstaged(rpc, names)
        await rpc.ubus.send(rpc.context, [END_TURN])
        return configs
      })
    },
  }
}
