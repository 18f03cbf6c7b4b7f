import type { Host } from '../harness/host'
import { link } from '../harness/link'
import { until } from '../harness/process'
import type { NewHost } from '../harness/test'

/** The simulator's tablet. */
export const TABLET = { mac: '02:00:00:00:01:04', address: '192.168.1.158' }

/** The addresses of the host that plays the internet. */
export const SERVER = { ipv4: '203.0.113.1', ipv6: '2001:db8:1::1' }

/** A terminal, a router and a server, in a row, with IPv4 and IPv6. */
export async function homeNetwork(newHost: NewHost): Promise<Record<'terminal' | 'router' | 'server', Host>> {
  const [terminal, router, server] = await Promise.all([newHost(), newHost(), newHost()])
  await Promise.all([
    link(
      { host: router, name: 'br-lan', addresses: ['192.168.1.1/24', '2001:db8:2::1/64'] },
      { host: terminal, name: 'eth0', addresses: [`${TABLET.address}/24`, '2001:db8:2::158/64'], mac: TABLET.mac },
    ),
    link(
      { host: router, name: 'wan', addresses: ['203.0.113.2/24', '2001:db8:1::2/64'] },
      { host: server, name: 'eth0', addresses: [`${SERVER.ipv4}/24`, `${SERVER.ipv6}/64`] },
    ),
  ])
  await Promise.all([
    terminal.sh('ip route add default via 192.168.1.1; ip -6 route add default via 2001:db8:2::1'),
    server.sh('ip route add default via 203.0.113.2; ip -6 route add default via 2001:db8:1::2'),
  ])
  return { terminal, router, server }
}

/** A TCP connection that is being read. */
export interface Transfer {
  /** What has arrived so far. */
  bytes(): number
  hasEnded(): boolean
}

let nextPort = 5000

/** Has `from` send what a shell command prints to `to`, which opens the connection. It waits for the first byte. */
export async function startTransfer(from: Host, address: string, to: Host, source: string): Promise<Transfer> {
  const port = `${nextPort++}`
  from.start('busybox', 'nc', '-l', '-p', port, '-e', 'sh', '-c', source)
  await until('the sender to listen', async () => (await from.sh('ss -ltn')).includes(`:${port}`))
  const { child } = to.start('busybox', 'nc', address, port)
  let bytes = 0
  child.stdout.on('data', (text: string) => (bytes += text.length))
  await until('the first byte', () => bytes)
  return { bytes: () => bytes, hasEnded: () => child.exitCode !== null }
}
