import { resolve } from 'node:path'
import {
  type OpenwrtConfiguration,
  type Operation,
  type Operations,
  type Profile,
  refuse,
  type SimulatedApi,
} from '@router/simulator'
import type { LoadedBrand } from '../brand/load-brand'
import { namedFile } from '../features/own-drivers'
import { importSource } from '../import-source'
import { UserError } from '../user-error'
import { openwrtLoginsOf } from './openwrt-logins'
import type { OwnApi } from './own-apis'
import { type SimulatedRouter, type Simulation, simulateRouter } from './simulated-router'
import { loginsOf } from './simulator-logins'
import { loadWire } from './stock-wire'

/** A feature's `simulator`, and the paths that it answers. */
export interface ApiFile {
  readonly file: string
  readonly paths: readonly string[]
}

/** A brand's file runs on its own copy of the simulator's code, so its refusals are of another class. */
const adopt = (operation: Operation): Operation => ({
  ...operation,
  async handle(router, fields) {
    try {
      return await operation.handle(router, fields)
    } catch (error) {
      const { code, message } = error as Error & { code?: unknown }
      if (typeof code === 'string') refuse(code, message)
      throw error
    }
  },
})

async function loadOperations({ folder, simulator }: LoadedBrand): Promise<Operations> {
  const file = simulator && resolve(folder, simulator)
  const extras = file ? (await importSource<{ default?: Operations }>(file)).default : {}
  if (!extras) throw new UserError(`${file} must end with: export default { my_operation: GET(() => ({ … })) }`)
  return Object.fromEntries(Object.entries(extras).map(([name, operation]) => [name, adopt(operation)]))
}

/** The files in which a brand's features simulate their APIs. */
export const apiFilesOf = ({ selection }: LoadedBrand): ApiFile[] =>
  selection.known.flatMap((feature) => {
    const file = namedFile(feature, 'simulator')
    return file ? { file, paths: feature.paths ?? [] } : []
  })

async function loadApi({ file, paths }: ApiFile): Promise<OwnApi> {
  const { default: simulate } = await importSource<{ default?: SimulatedApi }>(file)
  if (typeof simulate !== 'function')
    throw new UserError(`${file} must end with: export default (router) => (request) => Response.json(…)`)
  return { paths, simulate }
}

/** Which router is simulated. */
export interface SimulatorChoice {
  profile?: Profile
  configuration?: OpenwrtConfiguration
}

/** What a brand's simulated router is made of: its wire, its logins, its extra operations and its APIs. */
export async function simulationOf(brand: LoadedBrand, choice: SimulatorChoice = {}): Promise<Simulation> {
  const { backend, wire } = brand
  const { profile, configuration } = choice
  const apis = await Promise.all(apiFilesOf(brand).map(loadApi))
  if (backend === 'openwrt')
    return {
      backend,
      profile,
      configuration: configuration ?? brand.simulatorConfiguration,
      apis,
      ...openwrtLoginsOf(brand),
    }
  if (configuration)
    throw new UserError(
      `--configuration is for the OpenWrt simulator, and ${brand.name} is on webapi. Add --backend openwrt.`,
    )
  const dialect = wire && { wire, stock: (await loadWire()).operations }
  return { backend, profile, apis, dialect, users: loginsOf(brand), operations: await loadOperations(brand) }
}

export const brandSimulator = async (brand: LoadedBrand, choice?: SimulatorChoice): Promise<SimulatedRouter> =>
  simulateRouter(await simulationOf(brand, choice))
