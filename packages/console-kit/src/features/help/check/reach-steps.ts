import type { Device } from '../../../device/device'
import { type DiagnosticTool, runDiagnostic } from '../../diagnostics/model'
import { type CheckStep, judge, orUnknown } from './findings'
import { type Ping, readPing } from './ping'
import { CELLULAR_ROUTE, type Uplinks, WAN_ROUTE } from './uplink-steps'

const SLOW_MS = 200
// One site may be down, far away or barred in the country. More would take too long where nothing answers.
const MAX_NAMES = 3

const isIpv4 = (host: string) => /^[\d.]+$/.test(host)
const isAnswered = (ping?: Ping) => ping && ping.lossPercent < 100
const isGood = (ping?: Ping) => !!ping && !ping.lossPercent && !(Number(ping.delayMs) > SLOW_MS)

/** How far the router gets. `answers` is unknown if it could not try. */
export interface Reach {
  readonly answers?: boolean
  readonly steps: CheckStep[]
}

/** Gateway, DNS, and loss and delay, by the router's own ping. */
export async function probe(
  device: Device,
  { kind, gateway, dnsServers = [], isAccessPoint }: Uplinks,
  hosts: readonly string[],
  signal?: AbortSignal,
): Promise<Reach> {
  const uplinkRoute = kind === 'cellular' ? CELLULAR_ROUTE : WAN_ROUTE
  const route = isAccessPoint ? undefined : uplinkRoute
  const run = (tool: DiagnosticTool, host: string) =>
    orUnknown(device.run(runDiagnostic, { tool, host, ipVersion: 4 }, { signal }))

  /** Pings one host after the other until there is enough, and gives the results with the best first. */
  async function pingUntil(targets: readonly string[], isEnough: (ping?: Ping) => unknown) {
    const pings: (Ping & { host: string })[] = []
    for (const host of targets) {
      const ping = readPing((await run('ping', host)) ?? '')
      if (ping) pings.push({ ...ping, host })
      if (!ping || isEnough(ping)) break
    }
    return pings.sort((a, b) => a.lossPercent - b.lossPercent || Number(a.delayMs) - Number(b.delayMs))
  }

  const names = hosts.filter((host) => !isIpv4(host) && !host.includes(':')).slice(0, MAX_NAMES)
  // One lost packet is no verdict, so a lone name gets a second try.
  const pings = await pingUntil(names.length === 1 ? [...names, ...names] : names, isGood)
  const [best] = pings
  const resolved = pings.find(({ resolves }) => resolves)
  const stepsOf = (hasGateway?: boolean, hasDns?: boolean, quality = judge('quality', undefined, 'loss')) => [
    judge('gateway', hasGateway, 'no-gateway', route),
    judge('dns', hasDns, 'no-dns', route),
    quality,
  ]

  if (!best) return { steps: stepsOf() }
  if (isAnswered(best)) {
    const { lossPercent, delayMs } = best
    const quality = { ...judge('quality', isGood(best), lossPercent ? 'loss' : 'delay'), lossPercent, delayMs }
    return { answers: true, steps: stepsOf(true, true, quality) }
  }
  // Without an uplink, all else fails for that reason.
  if (kind === 'none') return { answers: false, steps: stepsOf() }
  // Some networks let no ping through.
  if (resolved && /completed|redirected|HTTP\S* .*\b\d{3}\b/i.test((await run('wget', resolved.host)) ?? ''))
    return { answers: true, steps: stepsOf(true, true) }

  const beyond = [...hosts, ...dnsServers].filter((host) => isIpv4(host) && host !== gateway).slice(0, 2)
  const [byAddress] = await pingUntil(beyond, isAnswered)
  // Many gateways ignore a ping, so only one that lets nothing through is asked.
  const hasGateway = isAnswered(byAddress) || isAnswered((await pingUntil(gateway ? [gateway] : [], isAnswered))[0])
  if (hasGateway === false && !resolved) return { answers: false, steps: stepsOf(false) }
  const isDnsAtFault = pings.every(({ resolves }) => resolves === false) && isAnswered(byAddress) !== false
  const silence = judge('quality', false, 'no-answer', route)
  return {
    answers: false,
    steps: isDnsAtFault ? stepsOf(hasGateway, false) : stepsOf(hasGateway, resolved && true, silence),
  }
}
