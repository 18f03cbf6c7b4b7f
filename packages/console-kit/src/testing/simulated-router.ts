import {
  createOpenwrtSimulator,
  createSimulator,
  type OpenwrtSimulator,
  type OpenwrtSimulatorOptions,
  type Simulator,
  type SimulatorOptions,
} from '@router/simulator'
import type { Backend } from '../device/backend'
import type { Credentials } from '../model/credentials'
import type { FeatureBindings } from '../stock/feature-bindings'
import { openwrt } from '../stock/openwrt'
import { rpcdAclWith } from '../stock/rpcd-acl'
import { webapi } from '../stock/webapi'
import { watched } from './clock'

/** Chooses the webapi simulator, which is the default. */
export interface WebapiTestOptions {
  backend?: 'webapi'
  simulator?: SimulatorOptions
}

/** Chooses the OpenWrt simulator. Its `acl` is that of the stock features and of `features`, unless you give one. */
export interface OpenwrtTestOptions {
  backend: 'openwrt'
  simulator?: Partial<OpenwrtSimulatorOptions>
}

interface SimulatedRouter {
  simulator: Simulator | OpenwrtSimulator
  backend: Backend
  credentials: Credentials
}

export function simulatedRouter(
  options: WebapiTestOptions | OpenwrtTestOptions,
  features: readonly FeatureBindings[] = [],
): SimulatedRouter {
  if (options.backend === 'openwrt') {
    const simulator = createOpenwrtSimulator({ acl: rpcdAclWith(features), ...options.simulator })
    const backend = openwrt({ url: '/', fetch: watched(simulator.fetch), features })
    return { simulator, backend, credentials: { username: 'root', password: 'admin' } }
  }
  if (options.backend && options.backend !== 'webapi')
    throw new TypeError(`Unknown back end "${options.backend}". Choose webapi or openwrt.`)
  const simulator = createSimulator(options.simulator)
  const backend = webapi({ url: '/cgi-bin', fetch: watched(simulator.fetch), features })
  return { simulator, backend, credentials: { username: 'admin', password: 'admin' } }
}
