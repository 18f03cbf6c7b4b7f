import { type ApiUser, apiPathsOf, otherOrigins } from '../features/api-paths'

/** Below this path, `dev` takes the requests that are meant for another origin. */
export const DETOUR = '/@elsewhere/'

/** A script that brings a page's requests for the brand's other origins to the simulator, so that none leaves. */
export function detourScript(brand: ApiUser): string {
  const origins = otherOrigins(apiPathsOf(brand))
  if (!origins.length) return ''
  return `;{
    const send = fetch
    globalThis.fetch = async (input, init) => {
      const url = new URL(input.url ?? input, location.href)
      if (!${JSON.stringify(origins)}.includes(url.origin)) return send(input, init)
      const request = new Request(input, init)
      const { method, headers, signal } = request
      const body = ['GET', 'HEAD'].includes(method) ? undefined : await request.blob()
      return send('${DETOUR}' + url, { method, headers, signal, body })
    }
  }`
}
