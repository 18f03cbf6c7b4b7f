// A demo runs this in the browser, so nothing here, or in what it imports, may need Node.
import type { RpcdAcl } from '@router/console-kit/manifests'
import type { Operation } from '@router/console-kit/webapi'
import {
  createOpenwrtSimulator,
  createSimulator,
  OPENWRT_PACKAGES,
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
  | { backend: 'openwrt'; acl: RpcdAcl; users?: readonly OpenwrtUser[] }
  | {
      backend: 'webapi'
      users?: readonly SimulatorUser[]
      operations?: Operations
      dialect?: { wire: Wire; stock: Operation[] }
    }
)

/** A router with the brand's wire, operations and APIs. */
export type SimulatedRouter = Pick<Simulator, 'fetch' | 'expireTokens' | 'isLiveToken'> &
  Partial<Pick<Simulator, 'menu' | 'requests'>>

function stockRouter(simulation: Simulation): SimulatedRouter {
  const { profile } = simulation
  if (simulation.backend === 'openwrt') {
    const options = { acl: simulation.acl, users: simulation.users, profile, packages: OPENWRT_PACKAGES }
    const { fetch, expireTokens, isLiveToken } = createOpenwrtSimulator(options)
    return { fetch, expireTokens, isLiveToken }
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
