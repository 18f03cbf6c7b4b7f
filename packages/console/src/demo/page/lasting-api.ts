import type { SimulatedApi } from '@router/simulator'

/** A request that a simulated API has accepted, and that may have changed it. */
export interface ApiWrite {
  readonly url: string
  readonly method: string
  readonly headers: [string, string][]
  readonly body: string
}

// Anything larger is an upload, which would fill the tab's storage.
const MAX_BODY_BYTES = 65_536

async function writeOf(request: Request): Promise<ApiWrite | undefined> {
  const { url, method, headers } = request
  if (['GET', 'HEAD'].includes(method)) return undefined
  const body = await request.clone().blob()
  return body.size > MAX_BODY_BYTES ? undefined : { url, method, headers: [...headers], body: await body.text() }
}

/** An API keeps its state in variables, which cannot be stored. So its writes are noted, and made again after a reload. */
export const lastingApi =
  (simulate: SimulatedApi, writes: ApiWrite[]): SimulatedApi =>
  (router) => {
    let isRepeating = true
    const handle = simulate({ isLiveToken: (token) => isRepeating || router.isLiveToken(token) })
    async function repeatWrites() {
      for (const { url, ...init } of writes)
        await Promise.resolve(new Request(url, init)).then(handle).catch(console.error)
      isRepeating = false
    }
    const repeated = repeatWrites()

    return async (request) => {
      await repeated
      const write = await writeOf(request)
      const response = await handle(request)
      if (write && response?.ok) writes.push(write)
      return response
    }
  }
