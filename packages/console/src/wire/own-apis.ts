import type { ApiHost, SimulatedApi, Simulator } from '@router/simulator'
import { isBelowAny } from '../features/api-paths'

/** A feature's `paths`, and the default export of its `simulator`. */
export interface OwnApi {
  readonly paths: readonly string[]
  readonly simulate: SimulatedApi
}

const ANY_ORIGIN = 'http://simulator.invalid'

/** A handler asked about a token while the router was restarting. */
class RouterIsDown extends TypeError {}

function hostOver(router: ApiHost): ApiHost {
  return {
    isLiveToken(token) {
      try {
        return router.isLiveToken(token)
      } catch (error) {
        throw new RouterIsDown((error as Error).message)
      }
    },
  }
}

/** A fault in a brand's handler must not pass for a router that does not answer. */
function asServerError(error: unknown): Response {
  if (error instanceof RouterIsDown) throw error
  console.error(error)
  return new Response('The simulated API failed.', { status: 500 })
}

/** A router's `fetch` that first offers each request to the APIs whose paths it is below. */
export function withOwnApis(
  router: Pick<Simulator, 'fetch' | 'isLiveToken'>,
  apis: readonly OwnApi[],
): Simulator['fetch'] {
  const handlers = apis.map(({ paths, simulate }) => ({ paths, handle: simulate(hostOver(router)) }))
  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input, ANY_ORIGIN)
    for (const { handle } of handlers.filter(({ paths }) => isBelowAny(paths, url))) {
      init?.signal?.throwIfAborted()
      // A handler may read the body, and then leave the request to the next.
      const request = input instanceof Request ? input.clone() : new Request(url, { ...init, signal: undefined })
      const response = await Promise.resolve(request).then(handle).catch(asServerError)
      if (response) return response
    }
    return router.fetch(input, init)
  }
}
