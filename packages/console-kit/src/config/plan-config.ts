import type { Snapshot } from '../device/backend'
import type { Device } from '../device/device'
import { checksAround, sourcesOf } from '../device/warnings'
import { lanNetwork } from '../features/lan/model'
import { wanConnection } from '../features/wan/model'
import type { Check } from '../model/check'
import { lanAddressing } from '../model/interfaces'
import { isSame } from '../model/schema'
import { checksOf } from '../stock/warnings'
import { catalogueOf } from './catalogue'
import { checkConfig } from './check-config'
import type { Config, ConfigFields } from './config'
import { type ConfigOptions, type Described, isList } from './description'
import { contextFor, fitToRouter } from './fit-to-router'
import { foresee } from './forecast'
import type { StoredRow } from './match-rows'
import type { Plan, Skipped } from './plan'
import { planRows } from './plan-rows'
import { planSettings } from './plan-settings'
import { warningsBetween } from './plan-warnings'
import { type RouterState, readInto } from './router-state'
import { type ResourcePlan, stepOf, type Write } from './write'

/** What `planConfig` takes. */
export interface PlanOptions extends ConfigOptions {
  /** Removes the rows that the config does not have: from every list that it names, or from the lists with these ids. */
  readonly prune?: boolean | readonly string[]
}

/** What a plan was made from, and what it does in full. */
export interface PlanOrigin {
  readonly config: Config
  readonly options: PlanOptions
  readonly writes: readonly Write[]
}

/** A plan that can be applied. A copy that has been through JSON is only a `Plan`. */
export interface ApplicablePlan extends Plan {
  /** For `applyPlan`. It is a function so that neither JSON nor a log shows the secrets in it. */
  readonly origin: () => unknown
}

const isLan = ({ resource }: Described) => resource.id === lanNetwork.id

/** The resources of a config, in the order of applying. */
function inOrder(catalogue: Map<string, Described>, { resources }: Config): Described[] {
  function turnOf(described: Described): number {
    if (isLan(described)) return 4
    const makesWay = described.offFirst && (resources[described.resource.id] as ConfigFields).enabled === false
    return (described.disruptive ? 2 : 0) + (makesWay ? 0 : 1)
  }
  const named = [...catalogue.values()].filter(({ resource }) => Object.hasOwn(resources, resource.id))
  return named.sort((a, b) => turnOf(a) - turnOf(b))
}

function planResource(described: Described, config: Config, state: RouterState, { prune }: PlanOptions): ResourcePlan {
  const { id, related: source } = described.resource
  const wanted = config.resources[id]
  const held = state.get(id)
  if (!held) return { writes: [], skipped: [{ resource: id, reason: 'unsupported' }], after: undefined }
  const related = source && state.get(source.id)?.value
  if (!isList(described))
    return planSettings(described, wanted as ConfigFields, held as Snapshot<ConfigFields>, related)
  const prunes = typeof prune === 'object' ? prune.includes(id) : !!prune
  return planRows(described, wanted as ConfigFields[], held as Snapshot<StoredRow[]>, related, prunes)
}

/** The state that the LAN is checked against. It is saved last, so the WAN will have changed by then. */
function withWantedWan(state: RouterState, checks: readonly Check[], { resources }: Config): RouterState {
  const assumed = new Map(state)
  const wan = state.get(wanConnection.id)?.value as object | undefined
  if (wan) foresee(assumed, checks, wanConnection, { ...wan, ...resources[wanConnection.id] })
  return assumed
}

/** Plans each resource against the router as the others leave it. The LAN comes first, as so much must fit it. */
function planAll(named: Described[], config: Config, before: RouterState, checks: Check[], options: PlanOptions) {
  const after = new Map(before)
  const plans = new Map<Described, ResourcePlan>()
  for (const described of [...named.filter(isLan), ...named.filter((other) => !isLan(other))]) {
    const state = isLan(described) ? withWantedWan(after, checks, config) : after
    const plan = planResource(described, config, state, options)
    if (plan.writes.length) foresee(after, checks, described.resource, plan.after)
    plans.set(described, plan)
  }
  return { after, plans: named.flatMap((described) => plans.get(described) ?? []) }
}

/** Has a write checked against the new LAN, as it comes before the move. */
function aheadOfMove(write: Write, before: RouterState, after: RouterState): Write {
  const [old, next] = [before, after].map((state) => state.get(lanAddressing.id)?.value)
  const follows = write.described.resource.related?.id === lanAddressing.id && !isSame(old, next)
  return follows ? { ...write, related: next } : write
}

function moveIn(writes: readonly Write[]): Pick<Plan, 'move'> {
  const lan = writes.find(({ described }) => isLan(described))
  return lan?.changes.address ? { move: { from: `${lan.stored?.address}`, to: `${lan.changes.address}` } } : {}
}

const isHarmless = ({ reason }: Skipped) => reason === 'unsupported' || reason === 'inapplicable'

/**
 * Compares a router with a config, and writes nothing. It throws a `ConfigError` if the config is wrong for any router.
 *
 * @example
 * const plan = await planConfig(shop, { version: 1, resources: { guestWifi: { enabled: false } } })
 * if (!plan.inSync) await applyPlan(shop, plan)
 */
export async function planConfig(device: Device, wanted: Config, options: PlanOptions = {}): Promise<ApplicablePlan> {
  const config = structuredClone(checkConfig(wanted, options))
  const catalogue = catalogueOf(options)
  const named = inOrder(catalogue, config)
  const resources = named.map(({ resource }) => resource)
  const context = [...resources.flatMap(({ related }) => related ?? []), ...contextFor(config)]
  const before = await readInto(new Map(), device, [...resources, ...context])
  const fitted = fitToRouter(config, before)

  // A router that is in sync needs none of the reads for the checks.
  const allChecks = checksOf(device)
  const draft = () => planAll(named, fitted.config, before, allChecks, options)
  const changing = draft().plans.flatMap(({ writes }) => writes[0] ?? [])
  const checks = [...new Set(changing.flatMap(({ described }) => checksAround(allChecks, described.resource)))]
  await readInto(before, device, sourcesOf(checks))

  const { after, plans } = draft()
  const writes = plans.flatMap((plan) => plan.writes).map((write) => aheadOfMove(write, before, after))
  const skipped = [...plans.flatMap((plan) => plan.skipped), ...fitted.skipped]
  return {
    steps: writes.map(stepOf),
    warnings: warningsBetween(before, after, checks, catalogue),
    skipped,
    inSync: !writes.length && skipped.every(isHarmless),
    ...moveIn(writes),
    origin: (): PlanOrigin => ({ config, options, writes }),
  }
}
