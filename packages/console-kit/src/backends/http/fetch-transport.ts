import { MAX_REPLY_BYTES, type Transport } from './transport'

/** `fetch`, or a library's version of it. It must not repeat a request. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>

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

/** A request fails when it has made no progress for its timeout. */
export const fetchTransport =
  (send: Fetch): Transport =>
  async ({ url, method, headers, body, timeoutMs, maxBytes, signal, once }) => {
    const controller = new AbortController()
    const abort = () => controller.abort()
    let timer = setTimeout(abort, timeoutMs)
    const extend = () => {
      clearTimeout(timer)
      timer = setTimeout(abort, timeoutMs)
    }
    signal?.addEventListener('abort', abort)
    try {
      signal?.throwIfAborted()
      // URLs and replies hold passwords, which the browser would keep on disk.
      const init: RequestInit = { method, headers, body, signal: controller.signal, cache: 'no-store' }
      // Requests without cookies have connections of their own, which polling never leaves idle.
      let response = once && (await send(url, { ...init, credentials: 'omit', redirect: 'manual' }))
      if (!response || wantsCookies(response)) response = await send(url, init)
      return { status: response.status, body: await readLimited(response.body, extend, maxBytes) }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      abort()
    }
  }

/** A proxy with a sign-in of its own has refused the request or redirected it, so the router has not seen it. */
const wantsCookies = ({ status }: Response): boolean => [0, 401, 403].includes(status)
