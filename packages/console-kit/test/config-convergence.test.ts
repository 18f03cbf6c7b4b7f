import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPlan, type Config, type ConfigFields, exportConfig, planConfig } from '../src/config'
import { STOCK_RESOURCES } from '../src/config/stock-resources'
import type { Device } from '../src/device'
import { hurry } from './hurry'
import { type Editable, MODELS } from './models'
import { BACKENDS, connectTo } from './routers'

// A run saves every resource three times. CONFIG_RUNS=20 searches further.
const RUNS = Number(process.env.CONFIG_RUNS ?? 1)
const WHOLE = { secrets: true }

const LANS = ['192.168.1', '192.168.1', '10.20.30']
const FEW = {
  name: fc.constantFrom('nas', 'cam', 'till'),
  mac: fc.constantFrom(...[1, 2, 3].map((n) => `02:00:00:00:00:0${n}`)),
}

/** Rows draw on few keys, so that two states share some and swap others. */
const NARROWED: typeof MODELS = {
  staticLeases: { ...FEW, address: fc.constantFrom('192.168.1.21', '192.168.1.22', '192.168.1.23') },
  portForwards: {
    name: FEW.name,
    externalPort: fc.constantFrom('81', '82', '8000-8100'),
    externalZone: fc.constant('wan'),
    internalPort: fc.constantFrom('', '80'),
  },
  // A rule that shuts the test out would end it.
  aclRules: { direction: fc.constant('forward'), sourceAddress: fc.constantFrom('192.168.1.7', '192.168.1.8/32') },
  lanNetwork: { address: fc.constant('192.168.1.1'), netmask: fc.constant('255.255.255.0') },
  // OpenWrt takes no quotation mark here, and no shifted port range above. Only the failed step would tell.
  parentalRules: { description: FEW.name },
  staticRoutes: { interface: fc.constant('lan') },
  dhcpServer: { extraOption: fc.constantFrom('', '6,192.0.2.53'), poolStart: fc.integer({ min: 2, max: 120 }) },
}

function wishFor(resource: Editable) {
  const entry = fc.record({ ...MODELS[resource.id], ...NARROWED[resource.id] })
  return resource.kind === 'collection' ? fc.array(entry, { maxLength: 3 }) : entry
}

/** Values for every resource, inside one LAN. The router takes those that it can. */
const wishes = fc
  .tuple(
    fc.record(Object.fromEntries(STOCK_RESOURCES.map(({ resource }) => [resource.id, wishFor(resource as Editable)]))),
    fc.constantFrom(...LANS),
  )
  .map(
    ([all, lan]): Record<string, ConfigFields> => JSON.parse(JSON.stringify(all).replaceAll('192.168.1.', `${lan}.`)),
  )

/** Saves one entry as its form would, with no help from the code under test. */
async function save(device: Device, resource: Editable, wish: ConfigFields) {
  const held = await device.read(resource)
  const stored = resource.kind === 'collection' ? resource.blank : (held as ConfigFields)
  const { omitted } = device.state(resource)
  const known = Object.entries(wish).filter(([field]) => stored[field] !== undefined && !omitted?.includes(field))
  const rules = resource.rules?.({ ...stored, ...Object.fromEntries(known) }, {}) ?? {}
  const fields = Object.fromEntries(known.filter(([field]) => rules[field] !== false))
  await (resource.kind === 'collection' ? device.add(resource, fields) : device.update(resource, fields))
}

async function routerWith(backend: (typeof BACKENDS)[number], wished: Record<string, ConfigFields>) {
  const device = await connectTo(backend)
  for (const { resource } of STOCK_RESOURCES.toReversed())
    for (const wish of [wished[resource.id] ?? []].flat()) {
      const stop = device.unconfirmed.listen((change) => change?.decide?.(true))
      await hurry(save(device, resource as Editable, wish).catch((error) => expect(error.name).toBe('DeviceError')))
      stop()
      device.dismissOperation()
    }
  return device
}

const inAnyOrder = (value: unknown): unknown =>
  Array.isArray(value) ? value.map((entry) => JSON.stringify(entry)).sort() : value

/** Every field and row of `wanted` that `held` has otherwise. It shares no code with the planner. */
function differences(wanted: Config, held: Config): string[] {
  return Object.entries(wanted.resources).flatMap(([id, value]) => {
    const other = held.resources[id]
    if (!other) return []
    if (!Array.isArray(value)) {
      const differs = ([field, entry]: [string, unknown]) =>
        field in other && `${inAnyOrder(entry)}` !== `${inAnyOrder(other[field])}`
      return Object.entries(value)
        .filter(differs)
        .map(([field]) => `${id}.${field}`)
    }
    const [ours, theirs] = [value, other as ConfigFields[]].map((rows) =>
      rows
        .toSorted((a, b) => Number(a.priority ?? 0) - Number(b.priority ?? 0))
        .map(({ priority: _, ...row }) => Object.entries(row).sort().join().replaceAll('/32', '')),
    )
    const [a, b] = id === 'aclRules' ? [ours, theirs] : [inAnyOrder(ours), inAnyOrder(theirs)]
    return `${a}` === `${b}` ? [] : id
  })
}

const PAIRS = BACKENDS.flatMap((from) => BACKENDS.map((to) => [from, to] as const))

test.each(PAIRS)(
  'any state of a %s router is reached from any state of a %s one',
  async (from, to) => {
    let steps = 0
    const property = fc.asyncProperty(wishes, wishes, async (first, second) => {
      const source = await routerWith(from, first)
      const target = await routerWith(to, second)
      const config = JSON.parse(JSON.stringify(await hurry(exportConfig(source, WHOLE))))
      expect(await hurry(planConfig(source, config, { prune: true }))).toMatchObject({ steps: [], skipped: [] })

      const plan = await hurry(planConfig(target, config, { prune: true }))
      const result = await hurry(applyPlan(target, plan, { keepWithoutUplink: true }))
      expect(result.steps.filter(({ status }) => status === 'failed')).toEqual([])
      expect((await hurry(planConfig(target, config, { prune: true }))).steps).toEqual([])

      // Whatever still differs was announced.
      const announced = plan.skipped.map(({ resource, field }) => (field ? `${resource}.${field}` : resource))
      // To webapi, `11n` means any modern standard.
      const { workMode, bandwidthMhz } = config.resources.wifi5
      if (to === 'openwrt' && workMode === '11n' && bandwidthMhz > 40) announced.push('wifi5.workMode')
      const left = differences(config, await hurry(exportConfig(target, WHOLE)))
      expect(left.filter((place) => !announced.some((start) => `${place}.`.startsWith(`${start}.`)))).toEqual([])
      if (from === to) expect(plan.skipped).toEqual([])
      steps += plan.steps.length
    })
    await fc.assert(property, {
      seed: PAIRS.findIndex((pair) => `${pair}` === `${from},${to}`),
      numRuns: from === 'webapi' && to === from ? 3 * RUNS : RUNS,
      endOnFailure: true,
    })
    expect(steps).toBeGreaterThan(5 * RUNS)
  },
  RUNS * 60_000,
)
