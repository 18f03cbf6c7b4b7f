import type { CallContext } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { Transport } from '../http/transport'
import type { ConfigStore } from './config-store'
import type { PendingChanges } from './pending-change'
import type { Rpc } from './rpc'
import type { ConfigName, Configs } from './uci'

/** One router, as a subject sees it during one call. */
export interface Router extends Rpc {
  /** Where its web server is, without a trailing slash. */
  readonly url: string
  readonly transport: Transport
  /** What the back end keeps between calls, until the next sign-in. */
  readonly memory: Map<string, unknown>
  configs(...names: ConfigName[]): Promise<Configs>
  /** As the device lent it. `context` also keeps quiet while a change needs a new connection. */
  readonly callContext: CallContext
  readonly store: ConfigStore
  readonly changes: PendingChanges
}

/** How one resource lies on OpenWrt. */
export interface Subject {
  connect(routerOf: (context: CallContext) => Router): object
  /** Without it, every router has the resource. */
  isThere?(router: Router): Promise<unknown>
}

/** Bindings by the id of their resource. */
export type Subjects = Readonly<Record<string, Subject>>

export function unsupported(operation: string): never {
  throw new DeviceError('unsupported', { operation })
}

/** A reading from calls on the bus. */
export const reading = <Value>(read: (router: Router) => Promise<Value>, isThere?: Subject['isThere']): Subject => ({
  isThere,
  connect: (routerOf) => ({ read: async (context: CallContext) => ({ value: await read(routerOf(context)) }) }),
})

/** A command from calls on the bus. */
export const command = <Input, Output = void>(
  run: (router: Router, input: Input) => Promise<Output>,
  isThere?: Subject['isThere'],
): Subject => ({
  isThere,
  connect: (routerOf) => ({ run: (context: CallContext, input: Input) => run(routerOf(context), input) }),
})

/** Asks at most once in `maxAgeMs`. A failure is not kept. */
export async function recent<Value>(
  { memory }: Router,
  key: string,
  maxAgeMs: number,
  ask: () => Promise<Value>,
): Promise<Value> {
  const kept = memory.get(key) as { value: Value; time: number } | undefined
  if (kept && Date.now() - kept.time < maxAgeMs) return kept.value
  const value = await ask()
  memory.set(key, { value, time: Date.now() })
  return value
}
