import { formOf } from '../forms'
import type { Router } from '../router'
import { type Fields, type Operations, Refusal, refuse, unknownOperation } from './operation'
import { isLiveToken } from './subjects/session'

/** A request as the router understood it. */
export interface WireRequest {
  readonly method: string
  readonly operation: string
  /** Without `op`, `access_token` and `t`. */
  readonly query: Fields
  /** Without `access_token`. */
  readonly body?: Fields
  readonly token: string
}

function collect(entries: Iterable<[string, unknown]>): Fields {
  const fields: Fields = {}
  for (const [name, value] of entries) fields[name] = Object.hasOwn(fields, name) ? [fields[name], value].flat() : value
  return fields
}

async function readBody(request: Request): Promise<Fields> {
  const isJson = request.headers.get('content-type')?.includes('json')
  return isJson ? { ...((await request.json()) as Fields) } : collect(await formOf(request))
}

export async function readRequest(request: Request): Promise<WireRequest> {
  const { op, access_token, t: _time, ...query } = collect(new URL(request.url).searchParams)
  const { access_token: _token, ...body } =
    request.method === 'POST' ? await readBody(request).catch((): Fields => ({})) : {}
  return {
    method: request.method,
    operation: `${op}`,
    query,
    ...(request.method === 'POST' && { body }),
    token: `${access_token ?? ''}`,
  }
}

export async function answer(router: Router, operations: Operations, request: WireRequest): Promise<Response> {
  try {
    const operation =
      (Object.hasOwn(operations, request.operation) && operations[request.operation]) || unknownOperation()
    // An open operation still refuses a dead token, but not a missing one.
    const tokenless = request.operation === 'login' || (operation.open && !request.token)
    if (!tokenless && !isLiveToken(router, request.token)) refuse('-1', 'token expired')
    if (operation.method !== request.method && request.operation !== 'login') refuse('-5', `use ${operation.method}`)
    const reply = await operation.handle(router, { ...request.query, ...request.body, access_token: request.token })
    return reply instanceof Response ? reply : Response.json({ code: '1', reason: 'success', ...reply })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return Response.json({ code: error.code, reason: error.message })
  }
}
