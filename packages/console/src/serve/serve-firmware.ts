import { type ListenOptions, listen, type RunningServer } from '@router/simulator/server'
import sirv from 'sirv'
import { CONTENT_SECURITY_POLICY } from './content-security-policy'
import type { Middleware } from './device-routes'

/** Serves a built firmware folder as a router would, under a strict content security policy. */
export function serveFirmware(folder: string, device: Middleware, options?: ListenOptions): Promise<RunningServer> {
  const files = sirv(folder, { dev: true, etag: true })
  return listen((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY)
    device(request, response, () => files(request, response))
  }, options)
}
