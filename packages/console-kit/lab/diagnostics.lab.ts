import { expect } from 'vitest'
import { type DiagnosticRequest, runDiagnostic } from '../src/features/diagnostics/model'
import { openConsole } from './harness/console'
import { link } from './harness/link'
import { type NewHost, test } from './harness/test'
import { startDnsmasq } from './programs/dnsmasq'
import { execOn } from './stand-ins/file-exec'

const SILENT = '198.51.100.7'
const UNROUTED = '198.51.100.8'
/** rpcd ends a program after this. */
const EXEC_LIMIT_MS = 30_000

/** Runs a tool from the console, on a router two hops from a server. The addresses are the simulator's. */
async function diagnose(newHost: NewHost, request: DiagnosticRequest): Promise<string> {
  const [router, provider, server] = await Promise.all([newHost(), newHost(), newHost()])
  await link(
    { host: router, name: 'wan', addresses: ['203.0.113.2/24', '2001:db8:1::2/64'] },
    { host: provider, name: 'eth0', addresses: ['203.0.113.1/24', '2001:db8:1::1/64'] },
  )
  await link(
    { host: provider, name: 'eth1', addresses: ['192.0.2.1/24', '2001:db8::1/64'] },
    { host: server, name: 'eth0', addresses: ['192.0.2.80/24', '2001:db8::80/64'] },
  )
  await provider.sh(`
    echo 1 >/proc/sys/net/ipv4/ip_forward
    echo 1 >/proc/sys/net/ipv6/conf/all/forwarding
    ip route add blackhole ${SILENT}`)
  await server.sh('ip route add default via 192.0.2.1; ip route add default via 2001:db8::1')
  await router.sh(`
    ip route add default via 203.0.113.1
    ip route add default via 2001:db8:1::1
    ip route add unreachable ${UNROUTED}`)
  await startDnsmasq(provider, ['host-record=www.example,192.0.2.80,2001:db8::80', 'local=/invalid/'])
  await startDnsmasq(router, ['server=203.0.113.1'])
  const { device } = await openConsole(execOn(router))
  return device.run(runDiagnostic, request)
}

/** Without what differs from one run or network to the next. */
const shapeOf = (output: string) => output.replace(/\d+\.\d{3}(?=\/| ms)/g, 'TIME').replace(/ttl=\d+/g, 'ttl=N')

test.for([
  ['ping', 4, 'www.example', '4 packets transmitted, 4 packets received'],
  ['ping', 6, 'www.example', '64 bytes from 2001:db8::80: seq=3'],
  ['ping', 4, 'nowhere.invalid', "ping: bad address 'nowhere.invalid'"],
  ['traceroute', 4, 'www.example', ' 2  192.0.2.80 '],
  ['traceroute', 6, 'www.example', ' 2  2001:db8::80 '],
  ['traceroute', 4, 'nowhere.invalid', "traceroute: bad address 'nowhere.invalid'"],
  ['nslookup', 4, 'www.example', 'Address: 192.0.2.80'],
  ['nslookup', 6, 'www.example', 'Address: 2001:db8::80'],
  ['nslookup', 4, '192.0.2.80', 'in-addr.arpa\tname = www.example'],
  ['nslookup', 6, '2001:db8::80', 'ip6.arpa\tname = www.example'],
  ['nslookup', 4, 'nowhere.invalid', "server can't find nowhere.invalid: NXDOMAIN"],
] as const)('%s over IPv%i of %s, as in the simulator', async ([tool, ipVersion, host, expected], { newHost }) => {
  const real = await diagnose(newHost, { tool, ipVersion, host })
  expect(real).toContain(expected)
  const { device } = await openConsole()
  expect(shapeOf(await device.run(runDiagnostic, { tool, ipVersion, host }))).toBe(shapeOf(real))
})

test.for([
  ['traceroute', SILENT, /\n20 {2}\*\n$/],
  ['ping', SILENT, /4 packets transmitted, 0 packets received, 100% packet loss/],
  ['ping', UNROUTED, /^PING .*\nping: sendto: No route to host/],
  ['traceroute', UNROUTED, /traceroute: .*No route to host/],
] as const)('%s shows in time that %s cannot be reached', async ([tool, host, expected], { newHost }) => {
  const start = performance.now()
  expect(await diagnose(newHost, { tool, ipVersion: 4, host })).toMatch(expected)
  expect(performance.now() - start).toBeLessThan(EXEC_LIMIT_MS)
})
