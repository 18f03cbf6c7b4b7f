import { createSimulator, type SimulatorOptions } from '@router/simulator'
import { createDevice, DeviceError, type DeviceOptions, type Persisted } from '../src/device'
import { type WebapiOptions, webapi } from '../src/webapi'
import { fakeClock, settle } from './connect'

/** Answers in the router's place. `forward` asks the simulator. */
export type Interceptor = (operation: string, forward: () => Promise<Response>) => Promise<Response> | Response

interface Options {
  simulator?: SimulatorOptions
  device?: Partial<DeviceOptions>
  wire?: Partial<WebapiOptions>
}

/** A signed-in device whose requests pass through `line.intercept` on their way to a simulator. */
export async function intercepted(options: Options = {}) {
  fakeClock()
  const simulator = createSimulator(options.simulator)
  const line = { intercept: undefined as Interceptor | undefined, operations: [] as string[] }
  const backend = webapi({
    url: '/cgi-bin',
    fetch: (url, init) =>
      new Promise((resolve, reject) => {
        const operation = /op=(\w+)/.exec(`${url}`)?.[1] ?? ''
        const forward = () => simulator.fetch(url, init)
        line.operations.push(operation)
        init?.signal?.addEventListener('abort', reject)
        Promise.resolve(line.intercept ? line.intercept(operation, forward) : forward()).then(resolve, reject)
      }),
    ...options.wire,
  })
  const device = createDevice({ backend, ...options.device })
  await device.signIn({ username: 'admin', password: 'admin' })
  line.operations.length = 0

  /** How often an operation was sent, whether or not it arrived. */
  const count = (operation: string) => line.operations.filter((name) => name === operation).length
  return { simulator, backend, device, line, count }
}

/** Rewrites the JSON of one operation's replies. */
export const rewriting =
  (name: string, rewrite: (reply: Record<string, unknown>) => unknown): Interceptor =>
  async (operation, forward) =>
    operation === name ? Response.json(rewrite(await (await forward()).json())) : forward()

/** A reply that never comes. */
export const silence = (): Promise<Response> => new Promise(() => {})

/** The error that a promise ends in, as the fake clock moves. */
export async function failure(promise: Promise<unknown>): Promise<DeviceError> {
  const thrown = await settle(promise).then(
    () => new Error('It did not fail.'),
    (error: unknown) => error,
  )
  if (thrown instanceof DeviceError) return thrown
  throw thrown
}

/** A store that keeps its value as JSON, as a browser's would. */
export function memoryStore<Value>(): Persisted<Value> {
  let text: string | undefined
  return {
    load: () => (text ? JSON.parse(text) : undefined),
    save(value) {
      text = JSON.stringify(value)
    },
  }
}
