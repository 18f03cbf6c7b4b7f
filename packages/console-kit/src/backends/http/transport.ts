/** One HTTP request. */
export interface HttpRequest {
  readonly url: string
  /** The stock back ends send only the first two. */
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: string | FormData
  /** How long the request may make no progress. */
  readonly timeoutMs: number
  /** The largest body to take. The default is 16 MiB. */
  readonly maxBytes?: number
  readonly signal?: AbortSignal
  /** A copy would do harm, so it must go over a new connection: browsers repeat a request when an old one breaks. */
  readonly once?: boolean
  readonly onUpload?: (fraction: number) => void
}

/** Its answer. `body` is missing when it is larger than `maxBytes`. */
export interface HttpReply {
  readonly status: number
  readonly body?: Uint8Array<ArrayBuffer>
}

/** Sends a request exactly once. It rejects only when there is no answer; what it rejects with is ignored. */
export type Transport = (request: HttpRequest) => Promise<HttpReply>

export const MAX_REPLY_BYTES = 16 * 2 ** 20

/** The reply's JSON, or `undefined` if it has none. A byte order mark and the content type do not matter. */
export function parseJson({ body }: HttpReply): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body))
  } catch {
    return undefined
  }
}

/** Whether a proxy is saying that the router behind it is gone. */
export const isGatewayError = ({ status }: HttpReply): boolean => status >= 502 && status <= 504
