import { resolve } from 'node:path'
import { aclOf } from '@router/console-kit/manifests'
import {
  createOpenwrtSimulator,
  createSimulator,
  OPENWRT_PACKAGES,
  type Operation,
  type Operations,
  type Profile,
  refuse,
  type Simulator,
} from '@router/simulator'
import type { LoadedBrand } from '../brand/load-brand'
import { importSource } from '../import-source'
import { UserError } from '../user-error'
import { speakDialect } from './dialect'
import { loadWire } from './stock-wire'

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

/** A simulator that speaks the brand's wire and knows its extra operations. */
export async function brandSimulator(
  { backend, folder, simulator, wire, selection }: LoadedBrand,
  profile?: Profile,
): Promise<Pick<Simulator, 'fetch'> & Partial<Pick<Simulator, 'menu' | 'requests'>>> {
  if (backend === 'openwrt')
    return { fetch: createOpenwrtSimulator({ acl: aclOf(selection.known), profile, packages: OPENWRT_PACKAGES }).fetch }
  const file = simulator && resolve(folder, simulator)
  const extras = file ? (await importSource<{ default?: Operations }>(file)).default : {}
  if (!extras) throw new UserError(`${file} must end with: export default { my_operation: GET(() => ({ … })) }`)
  const operations = Object.fromEntries(Object.entries(extras).map(([name, operation]) => [name, adopt(operation)]))
  const stock = createSimulator({ profile, operations })
  return wire ? { ...stock, fetch: speakDialect(stock.fetch, wire, (await loadWire()).operations) } : stock
}
