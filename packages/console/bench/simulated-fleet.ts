import { createFleet, type Site } from '@router/console-kit/fleet/device'
import { openwrt, rpcdAcl } from '@router/console-kit/openwrt'
import { webapi } from '@router/console-kit/webapi'
import { createOpenwrtSimulator, createSimulator } from '@router/simulator'

export interface FleetShape {
  wire: 'webapi' | 'openwrt'
  count: number
  concurrency: number
}

/** A site whose line can be cut. */
export interface ModelledSite extends Site {
  hangs: boolean
}

/** What the routers have been sent. */
export interface Traffic {
  requests: number
  inFlight: number
  mostInFlight: number
}

/** Each router has a round trip of its own, from 100 to 300 ms. */
const latencyMsOf = (index: number) => 100 + ((index * 37) % 201)

function modelledSite(index: number, wire: FleetShape['wire'], traffic: Traffic): ModelledSite {
  const simulator = wire === 'webapi' ? createSimulator() : createOpenwrtSimulator({ acl: rpcdAcl })
  const site: ModelledSite = {
    name: `Site ${index + 1}`,
    ...(wire === 'webapi' ? { url: '/cgi-bin', backend: webapi } : { url: '/', backend: openwrt }),
    hangs: false,
    async fetch(url, init) {
      traffic.requests++
      traffic.mostInFlight = Math.max(traffic.mostInFlight, ++traffic.inFlight)
      try {
        await new Promise((resolve, reject) => {
          if (!site.hangs) setTimeout(resolve, latencyMsOf(index))
          init?.signal?.addEventListener('abort', reject)
        })
        return await simulator.fetch(url, init)
      } finally {
        traffic.inFlight--
        simulator.requests.length = 0
      }
    },
  }
  return site
}

/** Simulators behind modelled lines, and a way to make a fleet of them. */
export function simulateSites({ wire, count, concurrency }: FleetShape) {
  const traffic: Traffic = { requests: 0, inFlight: 0, mostInFlight: 0 }
  const sites = Array.from({ length: count }, (_, index) => modelledSite(index, wire, traffic))
  const credentials = { username: wire === 'webapi' ? 'admin' : 'root', password: 'admin' }
  return { sites, traffic, openFleet: () => createFleet({ sites, credentials, concurrency }) }
}
