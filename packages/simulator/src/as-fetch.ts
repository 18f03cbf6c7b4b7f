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

/** A request handler in the shape of `fetch`. */
export const asFetch =
  (handle: (request: Request) => Promise<Response>) =>
  async (input: string | URL | Request, { signal, ...init }: RequestInit = {}): Promise<Response> => {
    signal?.throwIfAborted()
    const request = input instanceof Request ? input : new Request(new URL(input, 'http://simulator.invalid'), init)
    return abortable(handle(request), signal)
  }
