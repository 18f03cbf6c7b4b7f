/** What a simulated API may ask the simulated router beside it. */
export interface ApiHost {
  /** Whether someone is signed in with this token. Asking counts as a use. While the router restarts, it throws. */
  isLiveToken(token: string): boolean
}

/**
 * Simulates an API of a brand's own. It is called once for each router, so its variables are that router's state. The
 * handler that it gives answers a request, or gives `undefined` to leave it to the router.
 *
 * @example
 * const simulate: SimulatedApi = (router) => (request) =>
 *   router.isLiveToken(bearerToken(request)) ? Response.json({ name: 'Home 50' }) : new Response(null, { status: 401 })
 */
export type SimulatedApi = (
  router: ApiHost,
) => (request: Request) => Response | undefined | Promise<Response | undefined>

/** The token of a request's `Authorization: Bearer` header, or an empty string. */
export const bearerToken = ({ headers }: Request): string =>
  /^Bearer (.+)/i.exec(headers.get('authorization') ?? '')?.[1] ?? ''
