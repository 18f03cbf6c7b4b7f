import { createFetch } from 'ofetch'
import { MAX_REPLY_BYTES, type Transport } from './transport'
import { xhrTransport } from './xhr-transport'

/** How a back end reaches its router. */
export interface HttpOptions {
  /** Your own `fetch`, or the simulator's. Uploads then report no progress. */
  fetch?: typeof fetch
  /** Sent with every request. */
  headers?: Readonly<Record<string, string>>
  /** Replaces the whole HTTP layer, uploads included. */
  transport?: Transport
}

// fetch cannot tell a slow upload from a stalled one, so it allows for a slow link.
const SLOW_UPLOAD_BYTES_PER_MS = 20

async function readLimited(
  stream: ReadableStream<Uint8Array> | null,
  onProgress: () => void,
  maxBytes = MAX_REPLY_BYTES,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const reader = stream?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    onProgress()
    size += part.value.length
    if (size > maxBytes) return undefined
    chunks.push(part.value)
  }
  const body = new Uint8Array(size)
  chunks.reduce((offset, chunk) => {
    body.set(chunk, offset)
    return offset + chunk.length
  }, 0)
  return body
}

function fetchTransport(custom: typeof fetch | undefined): Transport {
  const request = createFetch({ fetch: (input, init) => (custom ?? fetch)(input, init) })
  return async (options) => {
    const { url, method, headers, body, timeoutMs, signal, onUpload } = options
    if (onUpload && !custom && typeof XMLHttpRequest !== 'undefined') return xhrTransport(options)

    const files = typeof body === 'object' ? [...body.values()] : []
    const uploadBytes = files.reduce((sum, part) => sum + (typeof part === 'string' ? 0 : part.size), 0)
    // ofetch ignores its own timeout once it has a signal.
    const controller = new AbortController()
    const abort = () => controller.abort()
    let timer = setTimeout(abort, timeoutMs + uploadBytes / SLOW_UPLOAD_BYTES_PER_MS)
    const extend = () => {
      clearTimeout(timer)
      timer = setTimeout(abort, timeoutMs)
    }
    signal?.addEventListener('abort', abort)
    try {
      signal?.throwIfAborted()
      const response = await request.raw(url, {
        method,
        headers,
        body,
        signal: controller.signal,
        // ofetch would repeat a failed GET, and a reboot is a GET.
        retry: 0,
        responseType: 'stream',
        ignoreResponseError: true,
      })
      return { status: response.status, body: await readLimited(response.body, extend, options.maxBytes) }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      abort()
    }
  }
}

/** The transport that the options ask for: ofetch, unless they bring their own. */
export function createTransport({ fetch, headers, transport = fetchTransport(fetch) }: HttpOptions): Transport {
  return (request) => transport({ ...request, headers: { ...headers, ...request.headers } })
}
