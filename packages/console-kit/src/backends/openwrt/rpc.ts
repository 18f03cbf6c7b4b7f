import type { CallContext } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import { type Answer, NO_ACCESS, nameOf, type SendOptions, type Ubus, type UbusCall } from './ubus'

/** What a program printed, and how it ended. */
export interface ProgramResult {
  code?: number
  stdout?: string
  stderr?: string
}

/** The bus as one sign-in sees it. A failed call becomes a `DeviceError`. */
export interface Rpc {
  readonly context: CallContext
  readonly ubus: Ubus
  /** The data of a successful answer. */
  unwrap<Data>(answer: Answer): Promise<Partial<Data>>
  /** A read, batched with others. */
  read<Data>(...call: UbusCall): Promise<Partial<Data>>
  /** A read of something that a router may not have. */
  readIfThere<Data>(...call: UbusCall): Promise<Partial<Data> | undefined>
  /** One call in a request of its own. */
  send<Data>(call: UbusCall, options?: SendOptions): Promise<Partial<Data>>
  /** Runs a program, without a shell. */
  run(command: string, ...params: string[]): Promise<ProgramResult>
}

// A missing object, method, file or program.
const ABSENT = [-32000, 3, 4]
const TIMED_OUT = [-32003, 7]

/** uhttpd gives up after 60 seconds. */
export const LONG_TIMEOUT_MS = 65_000

/** Anyone whose sign-in is alive may call this. */
export const ACCESS: UbusCall = ['session', 'access', { scope: 'ubus', object: 'session', function: 'access' }]

export const execCall = (command: string, params: readonly string[]): UbusCall => ['file', 'exec', { command, params }]

export function createRpc(ubus: Ubus, context: CallContext): Rpc {
  /** An ended sign-in and a missing grant are refused alike. */
  async function isSignedIn(): Promise<boolean> {
    return !!context.session && (await ubus.read(context, ACCESS)).status !== NO_ACCESS
  }

  const rpc: Rpc = {
    context,
    ubus,

    async unwrap<Data>({ call, status, data }: Answer) {
      if (!status) return (data ?? {}) as Partial<Data>
      let kind = ABSENT.includes(status) ? 'unsupported' : TIMED_OUT.includes(status) ? 'unreachable' : 'rejected'
      if (status === NO_ACCESS && (call[1] === ACCESS[1] || !(await isSignedIn()))) kind = 'unauthorized'
      throw new DeviceError(kind, { operation: nameOf(call), code: `${status}` })
    },

    read: async (...call) => rpc.unwrap(await ubus.read(context, call)),

    async readIfThere(...call) {
      const answer = await ubus.read(context, call)
      return ABSENT.includes(answer.status) ? undefined : rpc.unwrap(answer)
    },

    send: async (call, options) =>
      rpc.unwrap((await ubus.send(context, [call], { once: context.once, ...options }))[0] as Answer),

    run: (command, ...params) =>
      rpc.send(execCall(command, params), { timeoutMs: LONG_TIMEOUT_MS, signal: context.signal }),
  }
  return rpc
}

/** A list in a reply, whatever came in its place. */
export const listIn = <Item>(value: readonly Item[] | undefined): Item[] =>
  Array.isArray(value) ? value.filter((item) => item !== null) : []
