import { type Simulation, simulateRouter } from '../../wire/simulated-router'
import { type ApiWrite, lastingApi } from './lasting-api'

/** What a simulated router is made from again. It is JSON. */
export interface RouterMemory {
  snapshot?: string
  /** For each of the simulation's APIs. */
  readonly apiWrites: ApiWrite[][]
}

export interface SimulatedFetchOptions {
  readonly simulation: Simulation
  readonly menu: { readonly url: string; readonly text: string }
  /** The demo's own URL. */
  readonly page: string
  /** It is kept up to date. */
  readonly visit: RouterMemory
  onChange(): void
}

// A name follows the simulated router wherever its LAN moves, as the static host's own address would not.
const ROUTER = 'http://router.invalid'

const withoutQuery = ({ origin, pathname }: URL): string => origin + pathname

async function initOf(request: Request): Promise<RequestInit> {
  const { method, headers, signal, credentials } = request
  return { method, headers, signal, credentials, body: /^(GET|HEAD)$/.test(method) ? undefined : await request.blob() }
}

/** A `fetch` that the brand's simulated router answers, whatever the URL. */
export function simulatedFetch({ simulation, menu, page, visit, onChange }: SimulatedFetchOptions): typeof fetch {
  const apis = simulation.apis.map(({ paths, simulate }, index) => {
    visit.apiWrites[index] ??= []
    return { paths, simulate: lastingApi(simulate, visit.apiWrites[index]) }
  })
  const router = simulateRouter({ ...simulation, apis })
  if (visit.snapshot) router.restore(visit.snapshot)

  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input, page)
    if (withoutQuery(url) === withoutQuery(new URL(menu.url, page))) return new Response(menu.text)
    const target = url.origin === new URL(page).origin ? ROUTER + url.pathname + url.search : url
    try {
      return await router.fetch(target, input instanceof Request ? await initOf(new Request(input, init)) : init)
    } finally {
      visit.snapshot = router.snapshot()
      onChange()
    }
  }
}
