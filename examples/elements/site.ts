import type { RequestListener } from 'node:http'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import type { Simulator } from '@router/simulator'
import { simulatorListener } from '@router/simulator/server'
import sirv from 'sirv'

const ELEMENTS = dirname(createRequire(import.meta.url).resolve('@router/console-kit/elements'))

/** Stands in for a router's web server: this folder, the kit's `elements` folder, and the router itself. */
export function site(simulator: Pick<Simulator, 'fetch'>): RequestListener {
  const router = simulatorListener(simulator)
  const page = sirv(import.meta.dirname, { dev: true })
  const besideElements = sirv(dirname(ELEMENTS), { dev: true })
  return (request, response) => {
    if (/^\/(cgi-bin|ubus)/.test(`${request.url}`)) return router(request, response)
    return (request.url?.startsWith('/elements/') ? besideElements : page)(request, response)
  }
}
