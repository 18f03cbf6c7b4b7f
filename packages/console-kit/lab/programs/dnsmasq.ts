import type { Host } from '../harness/host'

// Without `no-ping`, dnsmasq probes each new address for three seconds.
const BASE = ['no-resolv', 'no-hosts', 'no-ping', 'dhcp-leasefile=/run/dhcp.leases']

/** Starts dnsmasq with these lines of configuration, and waits until it listens. */
export async function startDnsmasq(host: Host, lines: readonly string[]): Promise<void> {
  await host.write('/etc/dnsmasq.conf', `${[...BASE, ...lines].join('\n')}\n`)
  await host.start('dnsmasq', '--no-daemon', '--conf-file=/etc/dnsmasq.conf').printed('started, version')
}
