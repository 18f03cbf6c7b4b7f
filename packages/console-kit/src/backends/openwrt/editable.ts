import type { CallContext, Change, Snapshot } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { Row } from '../../model/resource'
import { type Choices, filterFields } from '../../model/schema'
import { refuseField } from './fields'
import { type Roles, readRoles } from './roles'
import type { ApplyOptions, Edit } from './safe-apply'
import { changeConfigs } from './safe-apply'
import { type Router, type Subject, unsupported } from './subject'
import { TOO_LARGE } from './ubus'
import { type ConfigName, type Configs, describeSection, named, removeSection, type Section } from './uci'

const changesOf = <Value>({ value, changed }: Change<Value, unknown>): Partial<Value> =>
  filterFields(value, (key) => changed.includes(key)) as Partial<Value>

interface Revision<Live = unknown> {
  readonly configs: Configs
  readonly roles: Roles
  readonly live: Live
}

/** What the user was looking at, or else what was read just before the write. */
const configsSeen = ({ seen, current }: Change<unknown, unknown>): Configs =>
  ((seen?.revision ?? current.revision) as Revision).configs

const readWithRoles = (router: Router, names: readonly ConfigName[]): Promise<[Configs, Roles]> =>
  Promise.all([router.configs(...names), readRoles(router)])

/** How settings lie in the configuration files. */
export interface SettingsMapping<Value, Place, Live> {
  readonly configs: readonly ConfigName[]
  /** The sections in question, or nothing if the router lacks them. */
  find(configs: Configs, roles: Roles): Place | undefined | false
  /** What the hardware says beside the files. */
  load?(router: Router, place: Place): Promise<Live>
  read(place: Place, configs: Configs, live: Live, roles: Roles): Partial<Value>
  choices?(live: Live, value: Partial<Value>): Choices
  write(place: Place, changes: Partial<Value>, configs: Configs, live: Live, roles: Roles): ApplyOptions | void
  /** What is left to do once the router has kept the change. */
  finish?(router: Router, changes: Partial<Value>): unknown
  /** The fields that may read back otherwise than they were given, with the same meaning, such as a list in another order. */
  readonly normalizes?: readonly (keyof Value)[]
}

/** Settings that are options of some sections. */
export function settings<Value, Place = Section, Live = undefined>(
  mapping: SettingsMapping<Value, Place, Live>,
): Subject {
  const placeIn = (configs: Configs, roles: Roles) =>
    mapping.find(configs, roles) || unsupported(`uci.${mapping.configs[0]}`)
  return {
    isThere: async (router) => mapping.find(...(await readWithRoles(router, mapping.configs))),
    connect: (routerOf) => ({
      async read(context: CallContext): Promise<Snapshot<Partial<Value>>> {
        const router = routerOf(context)
        const [configs, roles] = await readWithRoles(router, mapping.configs)
        const place = placeIn(configs, roles)
        const live = (await mapping.load?.(router, place)) as Live
        const value = withoutGaps(mapping.read(place, configs, live, roles))
        return { value, choices: mapping.choices?.(live, value), revision: { configs, roles, live } }
      },

      async write(context: CallContext, change: Change<Value>) {
        const { live, roles } = change.current.revision as Revision<Live>
        let written: Partial<Value> = {}
        const edit: Edit = (configs) => {
          const options = mapping.write(placeIn(configs, roles), changesOf(change), configs, live, roles)
          written = mapping.read(placeIn(configs, roles), configs, live, roles)
          return options
        }
        await changeConfigs(routerOf(context), mapping.configs, edit, configsSeen(change)).catch(
          (error: DeviceError) => {
            // Only a list can outgrow a request.
            const list = change.changed.find((key) => Array.isArray(change.value[key as keyof Value]))
            if (list && error.problems?.request === TOO_LARGE) refuseField(list, TOO_LARGE)
            throw error
          },
        )
        await mapping.finish?.(routerOf(context), changesOf(change))
        return { normalized: Object.fromEntries(mapping.normalizes?.map((key) => [key, written[key]]) ?? []) }
      },
    }),
  }
}

const withoutGaps = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value

/** How a list of rules lies in one configuration file. */
export interface CollectionMapping<Fields, Live = undefined> {
  /** The file that holds the rows. */
  readonly config: ConfigName
  readonly omitted?: readonly (keyof Fields & string)[]
  /** The rows' sections, or `false` if this router has no use for the list. */
  list(config: Section[], roles: Roles): Section[] | false
  /** What the router says beside the file. */
  load?(router: Router): Promise<Live>
  /** A field that is `undefined` makes the row read-only. */
  read(section: Section, config: Section[], roles: Roles): Partial<Fields>
  /** Whether the section does more than its fields say. */
  saysMore?(section: Section, config: Section[], roles: Roles): unknown
  facts?(section: Section, config: Section[], roles: Roles, readOnly: boolean): Row<Fields>['facts']
  choices?(config: Section[], roles: Roles, live: Live): Choices
  create(config: Section[], roles: Roles): Section
  write(section: Section, changes: Partial<Fields>, config: Section[], roles: Roles, live: Live): void
  remove?(section: Section, config: Section[]): void
  applyOptions?(rows: Partial<Fields>[]): ApplyOptions
}

/** A list in which each row is a section. */
export function collection<Fields, Live = undefined>(mapping: CollectionMapping<Fields, Live>): Subject {
  const { config: name, omitted } = mapping

  function rowOf(section: Section, config: Section[], roles: Roles): Row<Fields> {
    const fields = mapping.read(section, config, roles)
    const readOnly = Object.values(fields).includes(undefined) || !!mapping.saysMore?.(section, config, roles)
    const facts = mapping.facts?.(section, config, roles, readOnly)
    return {
      ...withoutGaps(fields),
      id: section.name,
      ...(facts && { facts }),
      ...(readOnly ? { readOnly: true, details: describeSection(section) } : {}),
    }
  }

  const rowsIn = ({ [name]: config = [] }: Configs, roles: Roles) => config.length > 0 && mapping.list(config, roles)

  return {
    isThere: async (router) => rowsIn(...(await readWithRoles(router, [name]))),
    connect(routerOf) {
      type RowChange = Change<Fields, Row<Fields>[]>
      const changeRow =
        (edit: (section: Section, change: RowChange, config: Section[]) => void) =>
        (context: CallContext, change: RowChange, id?: string) =>
          changeConfigs(
            routerOf(context),
            [name],
            ({ [name]: config = [] }) => {
              const section = id
                ? named(config, id)
                : mapping.create(config, (change.current.revision as Revision).roles)
              if (!section) throw new DeviceError('conflict', { operation: `uci.${name}` })
              edit(section, change, config)
              return mapping.applyOptions?.([change.value, ...change.current.value.filter((row) => row.id === id)])
            },
            configsSeen(change),
          )
      const write = changeRow((section, change, config) => {
        const { roles, live } = change.current.revision as Revision<Live>
        mapping.write(section, changesOf(change), config, roles, live)
      })

      return {
        async read(context: CallContext): Promise<Snapshot<Row<Fields>[]>> {
          const router = routerOf(context)
          const [[configs, roles], live] = await Promise.all([readWithRoles(router, [name]), mapping.load?.(router)])
          const config = configs[name] ?? []
          const value = (rowsIn(configs, roles) || unsupported(`uci.${name}`)).map((section) =>
            rowOf(section, config, roles),
          )
          return {
            value,
            omitted,
            choices: mapping.choices?.(config, roles, live as Live),
            revision: { configs, roles, live },
          }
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
