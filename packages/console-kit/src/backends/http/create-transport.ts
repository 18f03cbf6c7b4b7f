import { createFetch } from 'ofetch'
import { browserTransport } from './browser-transport'
import { type Fetch, fetchTransport } from './fetch-transport'
import type { HttpRequest, Transport } from './transport'

/** How a back end reaches its router. */
export interface HttpOptions {
  /** Your own `fetch`, or the simulator's. Uploads then report no progress. */
  fetch?: typeof fetch
  /** Sent with every request. */
  headers?: Readonly<Record<string, string>>
  /** How long an ordinary request may go unanswered. The default is 15 s. Scans and the like keep their longer times. */
  timeoutMs?: number
  /** Replaces the whole HTTP layer, uploads included. */
  transport?: Transport
}

/** The time that both back ends give an ordinary request. */
export const USUAL_TIMEOUT_MS = 15_000

function timeoutOf({ timeoutMs }: HttpRequest, usualMs: number): number {
  // A shorter one belongs to an attempt that is repeated before a deadline.
  if (timeoutMs < USUAL_TIMEOUT_MS) return Math.min(timeoutMs, usualMs)
  return timeoutMs > USUAL_TIMEOUT_MS ? Math.max(timeoutMs, usualMs) : usualMs
}

// fetch cannot tell a slow upload from a stalled one, so it allows for a slow link.
const SLOW_UPLOAD_BYTES_PER_MS = 20

function withTimeToUpload(request: HttpRequest): HttpRequest {
  const parts = typeof request.body === 'object' ? [...request.body.values()] : []
  const uploadBytes = parts.reduce((sum, part) => sum + (typeof part === 'string' ? 0 : part.size), 0)
  return { ...request, timeoutMs: request.timeoutMs + uploadBytes / SLOW_UPLOAD_BYTES_PER_MS }
}

function ofetchTransport(custom: typeof fetch | undefined): Transport {
  const ofetch = createFetch({ fetch: (input, init) => (custom ?? fetch)(input, init) })
  // ofetch would repeat a failed GET, and a reboot is a GET.
  const send: Fetch = (url, init) =>
    ofetch.raw(url, { ...init, retry: 0, responseType: 'stream', ignoreResponseError: true })
  return (request) =>
    !custom && typeof XMLHttpRequest !== 'undefined'
      ? browserTransport(send)(request)
      : fetchTransport(send)(withTimeToUpload(request))
}

/** The transport that the options ask for: ofetch, unless they bring their own. */
export function createTransport(options: HttpOptions): Transport {
  const { fetch, headers, timeoutMs, transport = ofetchTransport(fetch) } = options
  return (request) =>
    transport({
      ...request,
      headers: { ...headers, ...request.headers },
      timeoutMs: timeoutMs ? timeoutOf(request, timeoutMs) : request.timeoutMs,
    })
}
