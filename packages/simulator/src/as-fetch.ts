import { givenForms } from './forms'

/** What `fetch` rejects with when nothing answers. */
export const dropped = (): TypeError => new TypeError('The simulated router did not answer.')

/** The socket that brought a request, where a server has told it. */
export const sockets = new WeakMap<Request, object>()

/** Without a socket, as in a browser: requests with cookies share one connection, and those without another. */
export const connectionOf = (request: Request): unknown => sockets.get(request) ?? request.credentials

function abortable<Result>(work: Promise<Result>, signal?: AbortSignal | null): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

function requestOf(input: string | URL | Request, init: RequestInit): Request {
  if (input instanceof Request) return input
  const url = new URL(input, 'http://simulator.invalid')
  if (!(init.body instanceof FormData)) return new Request(url, init)
  const request = new Request(url, { ...init, body: undefined })
  givenForms.set(request, [...init.body])
  return request
}

/** A request handler in the shape of `fetch`. */
export const asFetch =
  (handle: (request: Request) => Promise<Response>) =>
  async (input: string | URL | Request, { signal, ...init }: RequestInit = {}): Promise<Response> => {
    signal?.throwIfAborted()
    return abortable(handle(requestOf(input, init)), signal)
  }
