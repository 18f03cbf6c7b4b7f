import { createOpenwrtSimulator, createSimulator } from '@router/simulator'
import { createFleet, type FleetOptions, type Site } from '../src/fleet-device'
import { openwrt, rpcdAcl } from '../src/openwrt'
import { webapi } from '../src/webapi'
import { fakeClock, settle } from './connect'

export const WIRES = ['webapi', 'openwrt'] as const
export type Wire = (typeof WIRES)[number]

/** What all the routers of a fleet have been sent. */
interface Traffic {
  inFlight: number
  mostInFlight: number
}

function simulatedSite(name: string, wire: Wire, traffic: Traffic) {
  const simulator = wire === 'webapi' ? createSimulator() : createOpenwrtSimulator({ acl: rpcdAcl })
  /** `sent` has each request's URL and body. With a latency of `Infinity`, the router hangs. */
  const network = { latencyMs: 0, sent: [] as string[] }

  const delay = (signal?: AbortSignal | null) =>
    new Promise((resolve, reject) => {
      if (network.latencyMs < Infinity) setTimeout(resolve, network.latencyMs)
      signal?.addEventListener('abort', reject)
    })

  const slowFetch: typeof fetch = async (url, init) => {
    network.sent.push(`${url} ${init?.body}`)
    traffic.mostInFlight = Math.max(traffic.mostInFlight, ++traffic.inFlight)
    try {
      if (network.latencyMs) await delay(init?.signal)
      return await simulator.fetch(url, init)
    } finally {
      traffic.inFlight--
    }
  }
  const place: Site =
    wire === 'webapi' ? { name, url: '/cgi-bin', backend: webapi } : { name, url: '/', backend: openwrt }
  return { ...place, fetch: slowFetch, simulator, network, username: wire === 'webapi' ? 'admin' : 'root' }
}

export type SimulatedSite = ReturnType<typeof simulatedSite>

/** A fleet of simulators called `Site 1` and so on, under a fake clock. */
export function simulatedFleet(count: number, wire: Wire = 'webapi', options?: Partial<FleetOptions<SimulatedSite>>) {
  fakeClock()
  const traffic = { inFlight: 0, mostInFlight: 0 }
  const sites = Array.from({ length: count }, (_, index) => simulatedSite(`Site ${index + 1}`, wire, traffic))
  const fleet = createFleet({ sites, credentials: ({ username }) => ({ username, password: 'admin' }), ...options })
  return { fleet, sites, traffic }
}

/** All that a loop gives, while the fake clock moves. */
export function collect<Item>(items: AsyncIterable<Item>, onItem?: (item: Item) => void): Promise<Item[]> {
  async function gather() {
    const all: Item[] = []
    for await (const item of items) {
      all.push(item)
      onItem?.(item)
    }
    return all
  }
  return settle(gather())
}
