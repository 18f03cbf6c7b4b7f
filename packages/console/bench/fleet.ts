import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { systemStatus } from '@router/console-kit/device'
import type { Fleet } from '@router/console-kit/fleet/device'
import { type Clock, install } from '@sinonjs/fake-timers'
import type { Part } from './bench'
import { median, whole } from './figures'
import { type FleetShape, type ModelledSite, simulateSites } from './simulated-fleet'

type Modelled = Fleet<ModelledSite>

const SHAPES: FleetShape[] = [
  { wire: 'webapi', count: 200, concurrency: 6 },
  { wire: 'webapi', count: 2000, concurrency: 32 },
  { wire: 'openwrt', count: 200, concurrency: 6 },
  { wire: 'openwrt', count: 2000, concurrency: 32 },
]
const POLL_MINUTES = 10
const VISIT_INTERVAL_MS = 5000

/** Moves the clock until the work is done. */
async function finish<Result>(clock: Clock, work: Promise<Result>): Promise<Result> {
  let done = false
  Promise.allSettled([work]).then(() => (done = true))
  while (!done) await clock.tickAsync(100)
  return work
}

async function heapBytes(): Promise<number> {
  setFlagsFromString('--expose-gc')
  // What a finalizer frees goes only with the next collection.
  for (let round = 0; round < 3; round++) {
    runInNewContext('gc')()
    await new Promise(setImmediate)
  }
  return process.memoryUsage().heapUsed
}

/** Reads every router, and gives the time until the last one that answers has done so. */
async function sweep(fleet: Modelled, wronged: Set<ModelledSite>): Promise<number> {
  const start = Date.now()
  let left = fleet.routers.filter(({ site }) => !site.hangs).length
  for await (const { site, ok } of fleet.each((device) => device.read(systemStatus))) {
    if (site.hangs) continue
    if (!ok) wronged.add(site)
    if (!--left) break
  }
  return Date.now() - start
}

/** Puts one healthy router after another on screen, and gives the time of each one's read. */
async function visit(clock: Clock, { routers }: Modelled): Promise<number[]> {
  const times: number[] = []
  for (let turn = 0; turn < (POLL_MINUTES * 60_000) / VISIT_INTERVAL_MS; turn++) {
    // These never hang, so that both fleets are visited alike.
    const router = routers[(turn * 70 + 1) % routers.length]
    const start = Date.now()
    const stop = router?.device.watch(systemStatus, () => {
      times.push(Date.now() - start)
      stop?.()
    })
    router?.device.read(systemStatus).catch(() => {})
    await clock.tickAsync(VISIT_INTERVAL_MS)
  }
  return times
}

async function measure(clock: Clock, shape: FleetShape, withHanging: boolean) {
  const { sites, traffic, openFleet } = simulateSites(shape)
  /** The healthy routers that have ever read as unreachable. */
  const wronged = new Set<ModelledSite>()
  function hangTenth(hangs: boolean) {
    for (const [index, site] of sites.entries()) site.hangs = hangs && index % 10 === 0
  }

  async function withFleet<Result>(work: (fleet: Modelled) => Promise<Result>): Promise<Result> {
    const fleet = openFleet()
    const result = await work(fleet)
    await finish(clock, fleet.close())
    return result
  }

  const suddenSweepMs = await withFleet(async (fleet) => {
    await finish(clock, sweep(fleet, wronged))
    hangTenth(withHanging)
    return finish(clock, sweep(fleet, wronged))
  })

  const { heapWithFleet, ...figures } = await withFleet(async (fleet) => {
    const firstSweepMs = await finish(clock, sweep(fleet, wronged))
    traffic.requests = 0
    fleet.watch(systemStatus, ({ site, device }) => {
      if (!site.hangs && device.state(systemStatus).error) wronged.add(site)
    })
    const visitsMs = await visit(clock, fleet)
    const pollCost = traffic.requests / shape.count / POLL_MINUTES
    return { firstSweepMs, visitsMs, pollCost, heapWithFleet: await heapBytes() }
  })

  const fleetBytes = heapWithFleet - (await heapBytes())
  // The simulators are used after the weighing, so they are in both weights.
  hangTenth(false)
  return { ...figures, suddenSweepMs, fleetBytes, wronged: wronged.size, mostInFlight: traffic.mostInFlight }
}

type Figures = Awaited<ReturnType<typeof measure>>

const against = (time: (figures: Figures) => number) => (hanging: Figures, healthy: Figures) =>
  `${(time(hanging) / 1000).toFixed(time(hanging) < 10_000 ? 2 : 0)} s, ${(time(hanging) / time(healthy)).toFixed(2)} ×`

const ROWS: [string, string, (hanging: Figures, healthy: Figures, shape: FleetShape) => string][] = [
  ['Most requests in flight', '`concurrency`', ({ mostInFlight }) => whole(mostInFlight)],
  ['Healthy routers that read as unreachable', '0', ({ wronged }) => whole(wronged)],
  ['First sweep, with sign-in', '2 ×', against(({ firstSweepMs }) => firstSweepMs)],
  ['Sweep just as the tenth begins to hang', '2 ×', against(({ suddenSweepMs }) => suddenSweepMs)],
  ['Read on screen, median', '2 ×', against(({ visitsMs }) => median(visitsMs))],
  ['Read on screen, slowest', '2 ×', against(({ visitsMs }) => Math.max(...visitsMs))],
  ['Requests per router and minute', '1.5', ({ pollCost }) => pollCost.toFixed(2)],
  ['Heap per router', 'constant', ({ fleetBytes }, _, { count }) => `${(fleetBytes / count / 1000).toFixed(1)} kB`],
]

/** Fleets with a tenth of their routers hanging, against healthy ones. The clock is virtual, so one run is enough. */
export const fleet: Part = async () => {
  const clock = install({
    now: Date.now(),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  })
  try {
    const columns: string[][] = []
    for (const shape of SHAPES) {
      const healthy = await measure(clock, shape, false)
      const hanging = await measure(clock, shape, true)
      columns.push(ROWS.map(([, , cell]) => cell(hanging, healthy, shape)))
    }
    return [
      ['Measure', 'Target', ...SHAPES.map(({ wire, count }) => `${whole(count)} ${wire}`)],
      ...ROWS.map(([name, target], row) => [name, target, ...columns.map((column) => `${column[row]}`)]),
    ]
  } finally {
    clock.uninstall()
  }
}
