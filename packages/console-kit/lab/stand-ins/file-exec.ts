import { basename } from 'node:path'
import type { Fetch } from '../harness/console'
import type { Host } from '../harness/host'

interface Call {
  params?: [session: string, object: string, method: string, args: { command?: string; params?: string[] }]
}

interface Reply {
  result?: [status: number, data?: unknown]
}

// Named one by one: the kit also runs programs that would erase a router.
const APPLETS = ['/bin/ping', '/bin/traceroute', '/usr/bin/nslookup']

/** Stands in for rpcd's `file.exec`. The simulator still checks the rights, and busybox on the host gives the answer. */
export const execOn =
  (host: Host) =>
  (fetch: Fetch): Fetch =>
  async (url, init) => {
    const calls: Call[] = [await new Response(init?.body).json()].flat()
    const body: Reply | Reply[] = await (await fetch(url, init)).json()
    for (const [index, { result }] of [body].flat().entries()) {
      const [, object, method, { command = '', params = [] } = {}] = calls[index]?.params ?? []
      if (object === 'file' && method === 'exec' && APPLETS.includes(command) && result?.[0] === 0)
        result[1] = await host.run('busybox', basename(command), ...params)
    }
    return Response.json(body)
  }
