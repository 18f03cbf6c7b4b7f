import { type Args, type Caller, Failure, STATUS, type UbusObject } from './ubus-object'

/** One call that reached the bus. */
export interface UbusRequest {
  /** Such as `uci.get`. */
  readonly operation: string
  readonly args: Args
}

interface Envelope {
  jsonrpc?: unknown
  id?: unknown
  method?: unknown
  params?: unknown
}

const MAX_BODY_BYTES = 65_536

const ERRORS = {
  'Parse error': -32700,
  'Method not found': -32601,
  'Invalid parameters': -32602,
  'Object not found': -32000,
  'Access denied': -32002,
}

const error = (message: keyof typeof ERRORS) => ({ error: { code: ERRORS[message], message } })

const isObject = (value: unknown): value is Args => typeof value === 'object' && !!value && !Array.isArray(value)

/** The body as uhttpd takes it: a request, a batch of them, or nothing. */
export function parseBody(bytes: ArrayBuffer): unknown {
  try {
    return bytes.byteLength > MAX_BODY_BYTES ? undefined : JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return undefined
  }
}

export const requestsIn = (body: unknown): UbusRequest[] =>
  [body as Envelope | undefined].flat().flatMap((envelope) => {
    const [, object, method, args] = Array.isArray(envelope?.params) ? envelope.params : []
    return isObject(args) ? { operation: `${object}.${method}`, args } : []
  })

/** Answers as uhttpd's ubus plugin does. */
export function answerRpc(
  body: unknown,
  objects: Readonly<Record<string, UbusObject | undefined>>,
  callerOf: (token: string) => Caller,
): unknown {
  function outcome({ jsonrpc, method, params }: Envelope): object {
    if (jsonrpc !== '2.0' || typeof method !== 'string') return error('Parse error')
    if (method === 'list') return { result: Object.keys(objects).sort() }
    if (method !== 'call') return error('Method not found')
    const [token, name, action, args] = Array.isArray(params) ? params : []
    if (![token, name, action].every((part) => typeof part === 'string') || !isObject(args)) return error('Parse error')
    const object = Object.hasOwn(objects, name) && objects[name]
    if (!object) return error('Object not found')
    const caller = callerOf(token)
    if (!caller.may('ubus', name, action)) return error('Access denied')
    if ('ubus_rpc_session' in args) return error('Invalid parameters')
    if (!Object.hasOwn(object, action)) return { result: [STATUS.noMethod] }
    try {
      const data = object[action]?.(args, caller)
      return { result: data === undefined ? [0] : [0, data] }
    } catch (thrown) {
      if (thrown instanceof Failure) return { result: [thrown.status] }
      throw thrown
    }
  }

  const reply = (request: unknown) => {
    const envelope: Envelope = isObject(request) ? request : {}
    return { jsonrpc: '2.0', id: envelope.id ?? null, ...outcome(envelope) }
  }
  return Array.isArray(body) ? body.map(reply) : reply(body)
}
