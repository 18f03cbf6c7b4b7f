import type { CallContext, Session } from '../../device/backend'
import { DeviceError, type ErrorKind } from '../../device/device-error'
import { browserTransport } from '../http/browser-transport'
import { type Fetch, fetchTransport } from '../http/fetch-transport'
import { type HttpReply, type HttpRequest, isGatewayError, parseJson, type Transport } from '../http/transport'

/** Where a JSON API is, and how it takes the sign-in. */
export interface RestOptions {
  /** What every path is below, such as `/api`. */
  url: string
  /** The headers that carry the sign-in. The default is `Authorization: Bearer` with the session's token. */
  authorize?(session: Session): Readonly<Record<string, string>>
  /** Sent with every request. */
  headers?: Readonly<Record<string, string>>
  /** How long a request may make no progress. The default is 15000. */
  timeoutMs?: number
  /** Your own `fetch`, or a simulator's. */
  fetch?: typeof fetch
}

/** Sends one request, exactly once. It gives the reply's JSON, or `undefined` for an empty reply. */
export type RestRequest = (
  context: CallContext,
  method: HttpRequest['method'],
  path: string,
  body?: unknown,
) => Promise<unknown>

const TIMEOUT_MS = 15_000

const ERROR_KINDS: Readonly<Record<number, ErrorKind>> = {
  401: 'unauthorized',
  404: 'unsupported',
  405: 'unsupported',
  409: 'conflict',
  412: 'conflict',
  501: 'unsupported',
}

function errorKindOf(reply: HttpReply): ErrorKind {
  if (isGatewayError(reply)) return 'unreachable'
  // A server that broke down may have acted first, which the device then finds out by reading.
  return ERROR_KINDS[reply.status] ?? (reply.status >= 500 ? 'malformed' : 'rejected')
}

/** Names a request in errors. The rest of a path, and its query, may hold anything. */
export const operationOf = (method: string, path: string): string => `${method} ${/^\/?([\w-]*)/.exec(path)?.[1]}`

const bearer = ({ token }: Session) => ({ Authorization: `Bearer ${token}` })

function transportOver(custom: Fetch | undefined): Transport {
  // The transport would send a redirected command again, but an API may answer one that it has carried out with 303.
  const send: Fetch = (url, init) => (custom ?? fetch)(url, { ...init, redirect: 'follow' })
  const isBrowser = !custom && typeof XMLHttpRequest !== 'undefined'
  return isBrowser ? browserTransport(send) : fetchTransport(send)
}

export function createRequest(options: RestOptions): RestRequest {
  const { authorize = bearer, timeoutMs = TIMEOUT_MS } = options
  const transport = transportOver(options.fetch)
  const root = options.url.replace(/\/$/, '')

  return async ({ session, signal, once, limit }, method, path, content) => {
    const operation = operationOf(method, path)
    const url = `${root}/${path.replace(/^\//, '')}`
    const body = content === undefined ? undefined : JSON.stringify(content)
    const headers = {
      Accept: 'application/json',
      ...(body && { 'Content-Type': 'application/json' }),
      ...options.headers,
      ...(session && authorize(session)),
    }
    // The transport's own error may quote the URL.
    const reply = await limit(() => transport({ url, method, headers, body, timeoutMs, signal, once })).catch(() => {
      throw new DeviceError('unreachable', { operation })
    })
    if (reply.status >= 300) throw new DeviceError(errorKindOf(reply), { operation, code: `${reply.status}` })

    const json = parseJson(reply)
    const isEmpty = reply.body?.length === 0
    if (json === undefined && !isEmpty) throw new DeviceError('malformed', { operation })
    return json
  }
}
