import { lineOf, resolves, roundTrips } from '../line'
import type { Machine } from './machine'
import { linksOf } from './services/netifd'

const SOUND_MS = [14.2, 15.2, 16.2, 17.2]

/** The gateways that packets can get to. A static WAN keeps its route without a cable, but nothing arrives. */
const gatewaysOf = (machine: Machine): string[] =>
  linksOf(machine)
    .filter((link) => lineOf(machine.router).cable || link.proto !== 'static' || link.interface === machine.home?.name)
    .flatMap(({ route = [] }) => route.map(({ nexthop }) => nexthop))

export const hasRoute = (machine: Machine): boolean => gatewaysOf(machine).length > 0

export const canResolve = (machine: Machine): boolean => hasRoute(machine) && resolves(machine.router)

/** busybox's ping. */
export function ping(host: string, resolved: string, machine: Machine) {
  const address = /^[\d.]+$/.test(host) ? host : resolved
  const heading = `PING ${host} (${address}): 56 data bytes\n`
  if (!hasRoute(machine)) return { code: 1, stdout: heading, stderr: 'ping: sendto: Network unreachable\n' }
  const answers = roundTrips(machine.router, SOUND_MS, gatewaysOf(machine).includes(host))
  const times = answers.map(([, time]) => time)
  const spread = [Math.min(...times), times.reduce((sum, time) => sum + time, 0) / times.length, Math.max(...times)]
  const report = [
    ...answers.map(([seq, time]) => `64 bytes from ${address}: seq=${seq} ttl=57 time=${time.toFixed(3)} ms`),
    '',
    `--- ${host} ping statistics ---`,
    `4 packets transmitted, ${times.length} packets received, ${100 - 25 * times.length}% packet loss`,
    ...(times.length ? [`round-trip min/avg/max = ${spread.map((time) => time.toFixed(3)).join('/')} ms`] : []),
  ]
  return { code: times.length ? 0 : 1, stdout: `${heading}${report.join('\n')}\n` }
}
