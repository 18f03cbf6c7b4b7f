import { bearerToken, type SimulatedApi } from '@router/simulator'

const GIB = 2 ** 30

const refusal = (status: number) => new Response(null, { status })

const simulate: SimulatedApi = (router) => {
  const plan = { name: '5G 200', allowanceBytes: 200 * GIB, usedBytes: 74 * GIB, alert: { enabled: true, percent: 80 } }

  async function save(request: Request): Promise<Response> {
    const body = await request.json().catch(() => undefined)
    const { enabled, percent } = body?.alert ?? {}
    const isPercent = Number.isInteger(percent) && percent >= 1 && percent <= 100
    if (typeof enabled !== 'boolean' || !isPercent) return refusal(422)
    // The rest of the document is the provider's to change.
    plan.alert = { enabled, percent }
    return Response.json(plan)
  }

  return (request) => {
    if (new URL(request.url).pathname !== '/api/plan') return refusal(404)
    if (!router.isLiveToken(bearerToken(request))) return refusal(401)
    if (request.method === 'GET') return Response.json(plan)
    return request.method === 'PUT' ? save(request) : refusal(405)
  }
}

export default simulate
