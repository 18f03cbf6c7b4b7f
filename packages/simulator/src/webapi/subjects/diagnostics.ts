import { carries, resolves, roundTrips } from '../../line'
import type { Router } from '../../router'
import { hostName, ipv4 } from '../checks'
import { BAD_VALUE, GET, type Operation, type Operations, refuse } from '../operation'
import { addressing, uplinkOf } from './wan'

// Every line here is invented from the request's text. Nothing is resolved, and no packet is sent.

interface Target {
  host: string
  address: string
  /** The hops before it. */
  route: string[]
}

const isIpv6 = (host: string): boolean => /^[\da-f.]*:[\da-f:.]+$/i.test(host)

const fingerprint = (text: string): number =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 250, 0) + 1

const delay = (host: string, attempt: number): string => (12 + (fingerprint(`${attempt}${host}`) % 90) / 10).toFixed(3)

const tool = (name: string, report: (target: Target, router: Router) => string[]): Operation =>
  GET((router, { host, ipversion }) => {
    if (typeof host !== 'string' || host.startsWith('-') || !(hostName(host) || isIpv6(host)))
      refuse(BAD_VALUE, 'bad value for host')
    if (ipversion !== '4' && ipversion !== '6') refuse(BAD_VALUE, 'bad value for ipversion')
    const six = ipversion === '6'
    const literal = ipv4(host) || isIpv6(host)
    if (host.endsWith('.invalid') || (literal && isIpv6(host) !== six))
      return { data: `${name}: bad address '${host}'\n` }
    if (uplinkOf(router) === 'none') return { data: `${name}: Network is unreachable\n` }
    if (!literal && !resolves(router)) return { data: `${name}: bad address '${host}'\n` }
    const address = literal ? host : `${six ? '2001:db8:2::' : '192.0.2.'}${fingerprint(host)}`
    const route = six ? ['2001:db8::1', '2001:db8:1::9'] : ['203.0.113.1', '198.51.100.9']
    return { data: `${report({ host, address, route }, router).join('\n')}\n` }
  })

export const diagnosticOperations: Operations = {
  test_ping: tool('ping', ({ host, address }, router) => {
    const soundMs = [0, 1, 2, 3].map((seq) => Number(delay(host, seq)))
    const answers = roundTrips(router, soundMs, host === addressing(router).gateway)
    return [
      `PING ${host} (${address}): 56 data bytes`,
      ...answers.map(([seq, time]) => `64 bytes from ${address}: seq=${seq} ttl=56 time=${time.toFixed(3)} ms`),
      '',
      `--- ${host} ping statistics ---`,
      `4 packets transmitted, ${answers.length} packets received, ${100 - 25 * answers.length}% packet loss`,
    ]
  }),
  test_traceroute: tool('traceroute', ({ host, address, route }) => [
    `traceroute to ${host} (${address}), 30 hops max`,
    ...[...route, address].map((hop, index) => ` ${index + 1}  ${hop}  ${delay(host, index)} ms`),
  ]),
  test_nslookup: tool('nslookup', ({ host, address }) => [
    'Server:   203.0.113.53',
    '',
    `Name:     ${host}`,
    `Address:  ${address}`,
  ]),
  test_wget: tool('wget', ({ host, address }, router) => [
    `Connecting to ${host} (${address})`,
    carries(router) ? 'HTTP/1.1 200 OK' : 'wget: download timed out',
  ]),
}
