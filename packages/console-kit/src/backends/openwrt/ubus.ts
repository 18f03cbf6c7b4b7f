import type { CallContext } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import { sleep } from '../../device/timing'
import { byteLength } from '../../model/parsers/text'
import type { Problem } from '../../model/problem'
import { isGatewayError, parseJson, type Transport } from '../http/transport'
import type { Section } from './uci'

/** One call on the bus. */
export type UbusCall = readonly [object: string, method: string, args?: object]

/** `status` is the bus's own (0 is success), or the negative code of a JSON-RPC error. */
export interface Answer {
  readonly call: UbusCall
  readonly status: number
  readonly data?: unknown
}

export const NOT_FOUND = 4
export const NO_DATA = 5
export const DENIED = 6
export const NO_ACCESS = -32002

export interface SendOptions {
  timeoutMs?: number
  signal?: AbortSignal
  /** Over a new connection. */
  once?: boolean
}

export interface Ubus {
  /** Sends calls at once and in order. A failure does not stop the later ones. */
  send(context: CallContext, calls: readonly UbusCall[], options?: SendOptions): Promise<Answer[]>
  /** Sends a read together with the others of the same moment. */
  read(context: CallContext, call: UbusCall): Promise<Answer>
  /** Holds reads back until `work` is over. */
  hush<Result>(work: Promise<Result>): Promise<Result>
  /** Whether the back end has the pack `cellular` or `sms`, whose package runs one uqmi at a time. */
  hasUqmiLock?: boolean
  /** Whether it has the pack `cellular`, whose package has the script `console-modem`. */
  hasModemScript?: boolean
  mwan3?: {
    /** Whether the back end has the pack `failover`, and with it the right to ask which uplink mwan3 uses. */
    mayAsk(): boolean
    /** Without waiting for a turn, as the check of a change runs inside one. */
    readFile(context: CallContext): Promise<Section[]>
  }
}

const NO_SESSION = '0'.repeat(32)
const MAX_BODY_BYTES = 65_536
export const TOO_LARGE: Problem = { code: 'tooManyBytes', max: MAX_BODY_BYTES }
const TIMEOUT_MS = 15_000
const GATHER_MS = 10

export const nameOf = ([object, method]: UbusCall): string => `${object}.${method}`

/** Packs requests into as few bodies as uhttpd takes. */
function pack(calls: readonly UbusCall[], token: string): { calls: UbusCall[]; requests: string[] }[] {
  const bodies: ReturnType<typeof pack> = []
  let room = 0
  for (const [id, call] of calls.entries()) {
    const [object, method, args = {}] = call
    const request = JSON.stringify({ jsonrpc: '2.0', id, method: 'call', params: [token, object, method, args] })
    const bytes = byteLength(request) + 1
    if (bytes >= MAX_BODY_BYTES) {
      throw new DeviceError('invalid', { operation: nameOf(call), problems: { request: TOO_LARGE } })
    }
    if (bytes > room) {
      bodies.push({ calls: [], requests: [] })
      room = MAX_BODY_BYTES - 1
    }
    room -= bytes
    bodies.at(-1)?.calls.push(call)
    bodies.at(-1)?.requests.push(request)
  }
  return bodies
}

function answerOf(call: UbusCall, reply: { result?: unknown[]; error?: { code?: unknown } } | undefined): Answer {
  const status = reply?.error?.code ?? reply?.result?.[0]
  if (typeof status !== 'number') throw new DeviceError('malformed', { operation: nameOf(call) })
  return { call, status, data: reply?.result?.[1] }
}

/** JSON-RPC to `url`, in batches. */
export function createUbus(transport: Transport, url: string): Ubus {
  const gathering = new Map<string | undefined, { calls: Map<string, UbusCall>; answers: Promise<Answer[]> }>()
  let hushed: Promise<unknown> | undefined

  const ubus: Ubus = {
    async send({ session, limit }, calls, { timeoutMs = TIMEOUT_MS, signal, once } = {}) {
      const answers: Answer[] = []
      for (const part of pack(calls, session?.token ?? NO_SESSION)) {
        const headers = { 'Content-Type': 'application/json' }
        const body = `[${part.requests}]`
        const reply = await limit(async () =>
          transport({ url, method: 'POST', headers, body, timeoutMs, signal, once }),
        ).catch(() => undefined)
        if (!reply || isGatewayError(reply)) throw new DeviceError('unreachable', { operation: 'ubus' })
        const json = parseJson(reply)
        answers.push(...part.calls.map((call, index) => answerOf(call, Array.isArray(json) ? json[index] : undefined)))
      }
      return answers
    },

    async read(context, call) {
      const token = context.session?.token
      let batch = gathering.get(token)
      if (!batch) {
        const calls = new Map<string, UbusCall>()
        const gather = async () => {
          await sleep(GATHER_MS)
          // One hush may follow another.
          for (let waited: unknown; waited !== hushed; await waited) waited = hushed
          gathering.delete(token)
          return ubus.send(context, [...calls.values()])
        }
        batch = { calls, answers: gather() }
        gathering.set(token, batch)
      }
      const key = JSON.stringify(call)
      const index = [...batch.calls.set(key, call).keys()].indexOf(key)
      return (await batch.answers)[index] as Answer
    },

    hush(work) {
      hushed = Promise.allSettled([hushed, work]).then(() => {})
      return work
    },
  }
  return ubus
}
