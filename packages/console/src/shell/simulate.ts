import { rpcdAclWith } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator, createSimulator, OPENWRT_PACKAGES, type Simulator } from '@router/simulator'
import { type RunningServer, serveSimulator } from '@router/simulator/server'
import type { BackendName } from '../brand/backends'
import { loadKnown } from './resources'

export interface SimulateOptions {
  count: number
  backend?: BackendName | 'both'
  port?: number
}

/** Virtual routers on one server. */
export interface Simulation extends Pick<RunningServer, 'close'> {
  /** A file for `--routers`. */
  readonly csv: string
}

function backendOf(unit: number, { backend = 'webapi' }: SimulateOptions): BackendName {
  if (backend !== 'both') return backend
  return unit % 2 ? 'webapi' : 'openwrt'
}

/** Serves each router under a path of its own, on loopback. */
export async function simulateRouters(options: SimulateOptions): Promise<Simulation> {
  const acl = rpcdAclWith([...(await loadKnown()).features])
  const routers = new Map<string, Pick<Simulator, 'fetch'> & { backend: BackendName }>()
  for (let unit = 1; unit <= options.count; unit++) {
    const backend = backendOf(unit, options)
    const { fetch } =
      backend === 'openwrt'
        ? createOpenwrtSimulator({ acl, unit, packages: OPENWRT_PACKAGES })
        : createSimulator({ unit })
    routers.set(`router-${`${unit}`.padStart(4, '0')}`, { backend, fetch })
  }

  const byPath: Simulator['fetch'] = async (request) => {
    const [, name = ''] = new URL((request as Request).url).pathname.split('/')
    return routers.get(name)?.fetch(request) ?? new Response('Not found', { status: 404 })
  }
  const { url, close } = await serveSimulator({ fetch: byPath }, { port: options.port })
  const lines = [...routers].map(([name, { backend }]) => `${name},${url}${name}/,${backend}`)
  return { csv: ['name,url,backend', ...lines].join('\n'), close }
}
