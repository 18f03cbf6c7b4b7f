import type { Device } from '@router/console-kit/device'
import { createFleet, type Fleet } from '@router/console-kit/fleet/device'
import type { BackendName } from '../brand/backends'
import { loadBrand } from '../brand/load-brand'
import { UserError } from '../user-error'
import { type Failure, failureOf } from './failure'
import type { Known } from './resources'
import { nameOfUrl, parseRouterUrl, type RouterEntry } from './router-entry'
import { readRoutersFile } from './routers-file'
import { type ShellSite, siteOf } from './sites'
import type { Terminal } from './terminal'

/** The options that every command on routers has. */
export interface RouterOptions {
  routers?: string
  backend?: BackendName
  brand?: string
  username?: string
  concurrency?: number
  json?: boolean
}

export const EXIT = { done: 0, failed: 1, drift: 2, leftOut: 3 } as const

/** The routers of one command. */
export interface Session {
  readonly count: number
  /** How many have failed so far. */
  readonly failures: number
  /** Runs a task on the routers, and gives the values as they come. It reports the failures itself. */
  visit<Value>(
    task: (device: Device, site: ShellSite) => Promise<Value>,
    only?: readonly string[],
  ): AsyncIterable<{ site: ShellSite; value: Value }>
  /** Prints one router's result: a line of JSON, or the text. */
  report(site: ShellSite, data: object, text: string): void
  fail(site: ShellSite, error: Failure, data?: object): void
  /** A device for the same router at another URL. */
  deviceAt(site: ShellSite, url: string): Device
}

/** Splits a command's words into the routers that it names and the rest. */
export function targetOf(
  words: readonly string[],
  { routers }: RouterOptions,
): { entries: RouterEntry[]; rest: string[] } {
  const [first, ...rest] = words
  if (routers && first?.includes('://')) throw new UserError('Give a URL or --routers, not both.')
  if (routers) return { entries: readRoutersFile(routers), rest: [...words] }
  if (!first) throw new UserError("Give a router's URL, or --routers with a CSV file.")
  const url = parseRouterUrl(first)
  return { entries: [{ name: nameOfUrl(url), url }], rest }
}

async function sharedPassword(entries: readonly RouterEntry[], { env, ask }: Terminal): Promise<string> {
  if (entries.every(({ password }) => password)) return ''
  if (env.ROUTER_PASSWORD) return env.ROUTER_PASSWORD
  if (!ask) throw new UserError("Set ROUTER_PASSWORD to the router's password, or run this in a terminal.")
  return ask.secret(entries.length > 1 ? "The routers' password" : "The router's password")
}

async function sitesOf(entries: readonly RouterEntry[], options: RouterOptions, known: Known, terminal: Terminal) {
  const brand = options.brand ? await loadBrand(options.brand, options.backend) : undefined
  const defaults = {
    backend: brand?.backend ?? options.backend ?? 'webapi',
    wire: brand?.wire,
    username: options.username,
    password: await sharedPassword(entries, terminal),
  }
  return entries.map((entry) => siteOf(entry, defaults, known, terminal))
}

/** Lends `work` the routers, and signs out of them afterwards. */
export async function withSession(
  entries: readonly RouterEntry[],
  { options, known, terminal }: { options: RouterOptions; known: Known; terminal: Terminal },
  work: (session: Session) => Promise<number>,
): Promise<number> {
  const { json, routers: isList, concurrency } = options
  const fleets: Fleet<ShellSite>[] = []
  function open(sites: readonly ShellSite[]) {
    const opened = createFleet({ sites, concurrency, credentials: (site) => site.credentials })
    fleets.push(opened)
    return opened
  }
  const fleet = open(await sitesOf(entries, options, known, terminal))
  const printJson = ({ name, url }: ShellSite, data: object) => terminal.print(JSON.stringify({ name, url, ...data }))

  const session = {
    count: entries.length,
    failures: 0,

    async *visit<Value>(task: (device: Device, site: ShellSite) => Promise<Value>, only?: readonly string[]) {
      const total = only?.length ?? entries.length
      let ended = 0
      terminal.status(`0 of ${total}`)
      for await (const result of fleet.each((device, { site }) => task(device, site), {
        only,
        signal: terminal.signal,
      })) {
        const { site } = result
        if (result.ok) yield { site, value: result.value }
        else session.fail(site, failureOf(result.error, site, fleet.router(site.name).status.get() === 'refused'))
        terminal.status(`${++ended} of ${total}`)
      }
      terminal.status('')
    },

    report(site: ShellSite, data: object, text: string) {
      if (json) printJson(site, { ok: true, ...data })
      else if (!isList) terminal.print(text)
      else terminal.print(`${site.name}:${text.includes('\n') ? `\n${text.replace(/^/gm, '  ')}` : ` ${text}`}`)
    },

    fail(site: ShellSite, error: Failure, data?: object) {
      session.failures++
      if (json) printJson(site, { ok: false, error, ...data })
      else terminal.note(`${site.name}: error: ${error.message}`)
    },

    deviceAt: (site: ShellSite, url: string) => open([{ ...site, url }]).router(site.name).device,
  }

  try {
    const code = await work(session)
    return session.failures ? EXIT.failed : code
  } finally {
    await Promise.all(fleets.map((opened) => opened.close()))
  }
}
