// A demo runs this in the browser, so nothing here, or in what it imports, may need Node.
import type { RpcdAcl } from '@router/console-kit/manifests'
import type { Operation } from '@router/console-kit/webapi'
import {
  createOpenwrtSimulator,
  createSimulator,
  OPENWRT_PACKAGES,
  type OpenwrtConfiguration,
  type OpenwrtUser,
  type Operations,
  type Profile,
  type Simulator,
  type SimulatorUser,
} from '@router/simulator'
import type { Wire } from '../brand/brand'
import { speakDialect } from './dialect'
import { type OwnApi, withOwnApis } from './own-apis'

/** All that a brand's simulated router is made of. But for `operations` and each API's `simulate`, it is JSON. */
export type Simulation = { profile?: Profile; apis: readonly OwnApi[] } & (
  | { backend: 'openwrt'; acl: RpcdAcl; configuration?: OpenwrtConfiguration; users?: readonly OpenwrtUser[] }
  | {
      backend: 'webapi'
      users?: readonly SimulatorUser[]
      operations?: Operations
      dialect?: { wire: Wire; stock: Operation[] }
    }
)

/** A router with the brand's wire, operations and APIs. */
export type SimulatedRouter = Pick<Simulator, 'fetch' | 'expireTokens' | 'isLiveToken' | 'snapshot' | 'restore'> &
  Partial<Pick<Simulator, 'menu' | 'requests'>>

function stockRouter(simulation: Simulation): SimulatedRouter {
  const { profile } = simulation
  if (simulation.backend === 'openwrt') {
    const { acl, users, configuration } = simulation
    const options = { acl, users, profile, configuration, packages: OPENWRT_PACKAGES }
    const { fetch, expireTokens, isLiveToken, snapshot, restore } = createOpenwrtSimulator(options)
    return { fetch, expireTokens, isLiveToken, snapshot, restore }
  }
  const { operations, dialect, users } = simulation
  const router = createSimulator({ profile, operations, users })
  return dialect ? { ...router, fetch: speakDialect(router.fetch, dialect.wire, dialect.stock) } : router
}

/** A brand's whole simulated router. Its `fetch` answers every request of the console, and never touches a network. */
export function simulateRouter(simulation: Simulation): SimulatedRouter {
  const router = stockRouter(simulation)
  return { ...router, fetch: withOwnApis(router, simulation.apis) }
}

/** A brand's default menu file over a router's own: the brand's flags are on, unless the profile lacks the hardware. */
export function menuOver(defaultMenu: string, { menu = {} }: SimulatedRouter): Simulator['menu'] {
  const groups = Object.entries<Simulator['menu'][string]>(JSON.parse(defaultMenu))
  return { ...menu, ...Object.fromEntries(groups.map(([group, flags]) => [group, { ...flags, ...menu[group] }])) }
}
