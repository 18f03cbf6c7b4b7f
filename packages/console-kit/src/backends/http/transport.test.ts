import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { advance, fakeClock, settle } from '../../../test/connect'
import { createTransport } from './create-transport'
import type { HttpRequest } from './transport'

const MIB = 2 ** 20
const request: HttpRequest = { url: '/cgi-bin/webapi?op=reboot', method: 'GET', timeoutMs: 15_000 }

/** Follows a promise, so that a test can ask how it stands. */
function follow(promise: Promise<unknown>) {
  const result = { state: 'pending' }
  promise.then(
    () => Object.assign(result, { state: 'answered' }),
    () => Object.assign(result, { state: 'failed' }),
  )
  return result
}

describe('fetch', () => {
  /** A reply whose body the test writes. As with fetch, an abort breaks it. */
  function streamed(sent: HttpRequest) {
    fakeClock()
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>()
    const writer = writable.getWriter()
    const fetch = async (_: unknown, init?: RequestInit) => {
      init?.signal?.addEventListener('abort', () => writer.abort())
      return new Response(readable)
    }
    return { writer, result: follow(createTransport({ fetch })(sent)) }
  }

  test.each([
    ['a broken connection', () => Promise.reject(new TypeError('broken'))],
    ['HTTP 503', async () => new Response('busy', { status: 503 })],
  ])('never repeats a GET after %s', async (_, reply) => {
    fakeClock()
    const fetch = vi.fn(reply)
    await settle(createTransport({ fetch })(request).catch(() => {}))
    expect([fetch.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0])
  })

  test('keeps every reply out of the cache', async () => {
    const fetch = vi.fn(async () => new Response('{}'))
    await createTransport({ fetch })(request)
    expect(fetch.mock.calls).toMatchObject([[request.url, { cache: 'no-store' }]])
  })

  test.each([
    [200, ['omit']],
    [401, ['omit', undefined]],
  ])('sends a command without cookies, and with them only if a proxy answers %d', async (status, credentials) => {
    const fetch = vi.fn(async () => new Response('{}', { status }))
    await createTransport({ fetch })({ ...request, once: true })
    expect(fetch.mock.calls.map(([, init]) => init.credentials)).toEqual(credentials)
  })

  test('times out only when the reply stalls', async () => {
    const { writer, result } = streamed({ ...request, signal: new AbortController().signal })
    await advance(14_500)
    await writer.write(new Uint8Array(1))
    await advance(14_500)
    expect(result.state).toBe('pending')
    await advance(500)
    expect(result.state).toBe('failed')
  })

  test('allows an upload more time by its size', async () => {
    const body = new FormData()
    body.append('file', new Blob([new Uint8Array(200_000)]))
    const { result } = streamed({ ...request, method: 'POST', body })
    await advance(24_500)
    expect(result.state).toBe('pending')
    await advance(500)
    expect(result.state).toBe('failed')
  })

  test('stops when its caller aborts', async () => {
    const controller = new AbortController()
    const { result } = streamed({ ...request, signal: controller.signal })
    await advance(500)
    controller.abort()
    await advance(0)
    expect([result.state, vi.getTimerCount()]).toEqual(['failed', 0])
  })

  test.each([
    [16 * MIB, 16 * MIB],
    [16 * MIB + 1, undefined],
  ])('takes a reply of %d bytes only within 16 MiB', async (size, kept) => {
    const reply = await createTransport({ fetch: async () => new Response(new Uint8Array(size)) })(request)
    expect(reply.body?.length).toBe(kept)
  })
})

describe('an upload in a browser', () => {
  type Listener = (event: { loaded: number; total: number }) => void

  function upload() {
    fakeClock()
    const xhr = {
      status: 0,
      response: new Uint8Array([123, 125]).buffer,
      upload: {} as { onprogress: Listener },
      onprogress: (() => {}) as Listener,
      onloadend() {},
      open() {},
      send() {},
      abort: () => xhr.onloadend(),
    }
    vi.stubGlobal('XMLHttpRequest', new Proxy(Object, { construct: () => xhr }))
    onTestFinished(() => void vi.unstubAllGlobals())
    const fractions: number[] = []
    const reply = createTransport({})({ ...request, method: 'POST', onUpload: (fraction) => fractions.push(fraction) })
    return { xhr, fractions, reply }
  }

  test('reports progress, and may take any time while it moves', async () => {
    const { xhr, fractions, reply } = upload()
    for (const loaded of [1, 2, 4]) {
      await advance(14_000)
      xhr.upload.onprogress({ loaded, total: 4 })
    }
    xhr.status = 200
    xhr.onloadend()
    expect(await reply).toEqual({ status: 200, body: new Uint8Array([123, 125]) })
    expect([fractions, vi.getTimerCount()]).toEqual([[0.25, 0.5, 1], 0])
  })

  test('fails when it stalls', async () => {
    const result = follow(upload().reply)
    await advance(15_000)
    expect(result.state).toBe('failed')
  })

  test('drops a reply that announces more than 16 MiB', async () => {
    const { xhr, reply } = upload()
    xhr.status = 200
    xhr.onprogress({ loaded: 1, total: 16 * MIB + 1 })
    expect(await reply).toEqual({ status: 200 })
  })
})
