import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { sockets } from './as-fetch'
import type { Simulator } from './create-simulator'

/** A server that is listening. */
export interface RunningServer {
  /** The address that it is bound to, with a trailing slash. */
  readonly url: string
  close(): Promise<void>
}

/** A Node request listener for a simulator. Where the router would not answer, it breaks the connection. */
export const simulatorListener = (simulator: Pick<Simulator, 'fetch'>): RequestListener =>
  getRequestListener(
    (request, { incoming }) => {
      sockets.set(request, incoming.socket)
      return simulator.fetch(request).catch(() => {
        incoming.socket.destroy()
        return new Response(null, { status: 502 })
      })
    },
    { overrideGlobalObjects: false },
  )

/** Where to listen. */
export interface ListenOptions {
  /** The default is any free port. */
  port?: number
  /** The default is loopback. */
  host?: string
}

/** Listens with any request listener, on loopback unless told otherwise. */
export async function listen(
  listener: RequestListener,
  { port = 0, host = '127.0.0.1' }: ListenOptions = {},
): Promise<RunningServer> {
  const server = createServer(listener).listen(port, host)
  await once(server, 'listening')
  const { address, port: boundPort } = server.address() as AddressInfo
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${boundPort}/`,
    async close() {
      server.close()
      server.closeAllConnections()
      await once(server, 'close')
    },
  }
}

/**
 * Serves a simulator over HTTP.
 *
 * @example
 * const { url, close } = await serveSimulator(createSimulator())
 */
export const serveSimulator = (simulator: Pick<Simulator, 'fetch'>, options?: ListenOptions): Promise<RunningServer> =>
  listen(simulatorListener(simulator), options)
