/** What `fetch` rejects with when nothing answers. */
export const dropped = (): TypeError => new TypeError('The simulated router did not answer.')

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
