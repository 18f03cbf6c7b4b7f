import type { CallContext, Change, Snapshot } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { Row } from '../../model/resource'
import { type Choices, filterFields } from '../../model/schema'
import type { Transport } from '../http/transport'
import { refuseField } from './fields'
import type { Rpc } from './rpc'
import type { ApplyOptions, ChangeConfigs, Edit } from './safe-apply'
import { TOO_LARGE } from './ubus'
import { type ConfigName, type Configs, describeSection, named, removeSection, type Section } from './uci'

/** One router, as a subject sees it during one call. */
export interface Router extends Rpc {
  /** Where its web server is, without a trailing slash. */
  readonly url: string
  readonly transport: Transport
  /** What the back end keeps between calls, until the next sign-in. */
  readonly memory: Map<string, unknown>
  configs(...names: ConfigName[]): Promise<Configs>
  readonly change: ChangeConfigs
  /** Resolves once no change is pending, which a restart would keep unconfirmed. */
  hold(): Promise<unknown>
}

/** How one resource lies on OpenWrt. */
export interface Subject {
  connect(routerOf: (context: CallContext) => Router): object
  /** Without it, every router has the resource. */
  isThere?(router: Router): Promise<unknown>
}

export type Subjects = Readonly<Record<string, Subject>>

export function unsupported(operation: string): never {
  throw new DeviceError('unsupported', { operation })
}

export const reading = <Value>(read: (router: Router) => Promise<Value>, isThere?: Subject['isThere']): Subject => ({
  isThere,
  connect: (routerOf) => ({ read: async (context: CallContext) => ({ value: await read(routerOf(context)) }) }),
})

export const command = <Input, Output = void>(
  run: (router: Router, input: Input) => Promise<Output>,
  isThere?: Subject['isThere'],
): Subject => ({
  isThere,
  connect: (routerOf) => ({ run: (context: CallContext, input: Input) => run(routerOf(context), input) }),
})

/** Asks at most once in `maxAgeMs`. A failure is not kept. */
export async function recent<Value>(
  { memory }: Router,
  key: string,
  maxAgeMs: number,
  ask: () => Promise<Value>,
): Promise<Value> {
  const kept = memory.get(key) as { value: Value; time: number } | undefined
  if (kept && Date.now() - kept.time < maxAgeMs) return kept.value
  const value = await ask()
  memory.set(key, { value, time: Date.now() })
  return value
}

export const changesOf = <Value>({ value, changed }: Change<Value, unknown>): Partial<Value> =>
  filterFields(value, (key) => changed.includes(key)) as Partial<Value>

interface Revision<Live = unknown> {
  readonly configs: Configs
  readonly live: Live
}

/** What the user was looking at, or else what was read just before the write. */
const configsSeen = ({ seen, current }: Change<unknown, unknown>): Configs =>
  ((seen?.revision ?? current.revision) as Revision).configs

interface SettingsMapping<Value, Place, Live> {
  readonly configs: readonly ConfigName[]
  /** The sections in question, or nothing if the router lacks them. */
  find(configs: Configs): Place | undefined | false
  /** What the hardware says beside the files. */
  load?(router: Router, place: Place): Promise<Live>
  read(place: Place, configs: Configs, live: Live): Partial<Value>
  choices?(live: Live, value: Partial<Value>): Choices
  write(place: Place, changes: Partial<Value>, configs: Configs, live: Live): ApplyOptions | void
  /** The fields that may read back otherwise than they were given, with the same meaning, such as a list in another order. */
  readonly normalizes?: readonly (keyof Value)[]
}

export function settings<Value, Place = Section, Live = undefined>(
  mapping: SettingsMapping<Value, Place, Live>,
): Subject {
  const placeIn = (configs: Configs) => mapping.find(configs) || unsupported(`uci.${mapping.configs[0]}`)
  return {
    isThere: async (router) => mapping.find(await router.configs(...mapping.configs)),
    connect: (routerOf) => ({
      async read(context: CallContext): Promise<Snapshot<Partial<Value>>> {
        const router = routerOf(context)
        const configs = await router.configs(...mapping.configs)
        const place = placeIn(configs)
        const live = (await mapping.load?.(router, place)) as Live
        const value = withoutGaps(mapping.read(place, configs, live))
        return { value, choices: mapping.choices?.(live, value), revision: { configs, live } }
      },

      async write(context: CallContext, change: Change<Value>) {
        const { live } = change.current.revision as Revision<Live>
        let written: Partial<Value> = {}
        const edit: Edit = (configs) => {
          const options = mapping.write(placeIn(configs), changesOf(change), configs, live)
          written = mapping.read(placeIn(configs), configs, live)
          return options
        }
        await routerOf(context)
          .change(mapping.configs, edit, configsSeen(change))
          .catch((error: DeviceError) => {
            // Only a list can outgrow a request.
            const list = change.changed.find((key) => Array.isArray(change.value[key as keyof Value]))
            if (list && error.problems?.request === TOO_LARGE) refuseField(list, TOO_LARGE)
            throw error
          })
        return { normalized: Object.fromEntries(mapping.normalizes?.map((key) => [key, written[key]]) ?? []) }
      },
    }),
  }
}

const withoutGaps = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value

interface CollectionMapping<Fields> {
  /** The file that holds the rows. */
  readonly config: ConfigName
  readonly omitted?: readonly (keyof Fields & string)[]
  list(config: Section[]): Section[]
  /** A field that is `undefined` makes the row read-only. */
  read(section: Section, config: Section[]): Partial<Fields>
  /** Whether the section does more than its fields say. */
  saysMore?(section: Section, config: Section[]): unknown
  choices?(config: Section[]): Choices
  create(config: Section[]): Section
  write(section: Section, changes: Partial<Fields>, config: Section[]): void
  remove?(section: Section, config: Section[]): void
  applyOptions?(rows: Partial<Fields>[]): ApplyOptions
}

export function collection<Fields>(mapping: CollectionMapping<Fields>): Subject {
  const { config: name, omitted } = mapping

  function rowOf(section: Section, config: Section[]): Row<Fields> {
    const fields = mapping.read(section, config)
    const readOnly = Object.values(fields).includes(undefined) || mapping.saysMore?.(section, config)
    return {
      ...withoutGaps(fields),
      id: section.name,
      ...(readOnly ? { readOnly: true, details: describeSection(section) } : {}),
    }
  }

  return {
    isThere: async (router) => (await router.configs(name))[name].length,
    connect(routerOf) {
      type RowChange = Change<Fields, Row<Fields>[]>
      const changeRow =
        (edit: (section: Section, change: RowChange, config: Section[]) => void) =>
        (context: CallContext, change: RowChange, id?: string) =>
          routerOf(context).change(
            [name],
            ({ [name]: config }) => {
              const section = id ? named(config, id) : mapping.create(config)
              if (!section) throw new DeviceError('conflict', { operation: `uci.${name}` })
              edit(section, change, config)
              return mapping.applyOptions?.([change.value, ...change.current.value.filter((row) => row.id === id)])
            },
            configsSeen(change),
          )
      const write = changeRow((section, change, config) => mapping.write(section, changesOf(change), config))

      return {
        async read(context: CallContext): Promise<Snapshot<Row<Fields>[]>> {
          const configs = await routerOf(context).configs(name)
          const config = configs[name]
          if (!config.length) unsupported(`uci.${name}`)
          const value = mapping.list(config).map((section) => rowOf(section, config))
          return { value, omitted, choices: mapping.choices?.(config), revision: { configs } }
        },
        add: write,
        update: write,
        remove: changeRow((section, _, config) => {
          mapping.remove?.(section, config)
          removeSection(config, section)
        }),
      }
    },
  }
}
