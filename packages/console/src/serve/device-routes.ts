import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { Simulator } from '@router/simulator'
import { simulatorListener } from '@router/simulator/server'
import { createProxyServer } from 'http-proxy-3'
import type { Brand } from '../brand/brand'
import { type ApiUser, apiPathsOf, isBelowAny } from '../features/api-paths'
import { UserError } from '../user-error'
import { DETOUR } from './other-origins'

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void

const MENU_TIMEOUT_MS = 5000

/** Where a brand's console looks for its device. */
type Places = Pick<Brand, 'backend' | 'wire' | 'menuUrl'> & ApiUser

const MENU_FILE = 'menu_conf.json'
const absolute = (url: string): string => new URL(url, 'http://localhost').pathname

export const pathOf = ({ url }: IncomingMessage): string => `${url}`.replace(/\?.*/, '')
export const menuPath = ({ menuUrl = MENU_FILE }: Places): string => absolute(menuUrl)

function isScript(request: IncomingMessage, { backend, wire }: Places): boolean {
  if (backend === 'openwrt' && pathOf(request) === '/ubus') return true
  const { url = '/cgi-bin', script = 'webapi' } = wire ?? {}
  const folder = absolute(url).replace(/\/?$/, '/')
  // A script at the root shares its folder with the console's own files.
  return `${pathOf(request)}/`.startsWith(folder === '/' ? `/${script}/` : folder)
}

/** Whether it is for the stock script, or for a path on the router that one of the brand's features calls. */
function isForRouter(request: IncomingMessage, places: Places): boolean {
  const url = new URL('http://router.invalid')
  url.pathname = pathOf(request)
  return isScript(request, places) || isBelowAny(apiPathsOf(places), url)
}

/** OpenWrt has no menu file of its own, so the image's is used. */
const asksForMenu = (request: IncomingMessage, places: Places): boolean =>
  places.backend !== 'openwrt' && pathOf(request) === menuPath(places)

export function parseDeviceUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError(`The device's URL must start with http:// or https://, but is "${text}".`)
  return url
}

/** Answers the script, the brand's APIs and the menu file from a simulator. */
export function simulatorRoutes(simulator: Pick<Simulator, 'fetch'>, places: Places = {}): Middleware {
  const listener: RequestListener = simulatorListener(simulator)
  return (request, response, next) => {
    if (asksForMenu(request, places)) request.url = `/${MENU_FILE}`
    else if (request.url?.startsWith(DETOUR)) request.url = request.url.slice(DETOUR.length)
    else if (!isForRouter(request, places)) return next()
    listener(request, response)
  }
}

/** Passes the script and the brand's APIs to a real router, and the menu file if the router has one. */
export function proxyRoutes(device: URL, places: Places = {}): Middleware {
  const proxy = createProxyServer({ target: device.origin, changeOrigin: true })
  // Cookies ignore ports, so these belong to every program on loopback, not to the router.
  proxy.on('proxyReq', (outgoing) => outgoing.removeHeader('cookie'))

  async function serveMenu(response: ServerResponse, next: () => void) {
    const folder = device.href.replace(/(\/cgi-bin.*|\/index\.html.*|\/?(#.*)?)$/, '/')
    const reply = await fetch(new URL(places.menuUrl?.replace(/^\w+:\/\/[^/]*/, '') ?? MENU_FILE, folder), {
      redirect: 'manual',
      signal: AbortSignal.timeout(MENU_TIMEOUT_MS),
    })
    // Some servers answer a missing file with their start page.
    const body = reply.ok && Buffer.from(await reply.arrayBuffer())
    if (body && !body.toString().trimStart().startsWith('<'))
      response.setHeader('content-type', 'application/json').end(body)
    else next()
  }

  return (request, response, next) => {
    const fail = () =>
      response.headersSent ? response.destroy() : response.writeHead(502).end('The router did not answer.')
    if (isForRouter(request, places)) proxy.web(request, response, {}, fail)
    else if (asksForMenu(request, places)) serveMenu(response, next).catch(fail)
    else next()
  }
}
