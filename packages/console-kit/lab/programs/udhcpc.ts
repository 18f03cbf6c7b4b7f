import type { Host } from '../harness/host'

/** What the server sent, under udhcpc's names, such as `ip`, `hostname`, `lease` and `dns`. */
export type Lease = Record<string, string | undefined>

// udhcpc sets nothing itself.
const SCRIPT = `#!/bin/sh -e
[ "$1" = bound ] || exit 0
ip address add "$ip/$mask" dev "$interface"
echo "nameserver \${dns%% *}" >/etc/resolv.conf
env
`

/** Asks for a lease on `eth0`, and takes its address and name server. Nothing if no server offers one. */
export async function askForLease(host: Host, ...args: string[]): Promise<Lease | undefined> {
  await host.write('/etc/udhcpc.sh', SCRIPT, '755')
  const once = ['-f', '-q', '-n', '-t', '4', '-T', '1', '-i', 'eth0', '-s', '/etc/udhcpc.sh']
  const { code, stdout, stderr } = await host.run('busybox', 'udhcpc', ...once, ...args)
  if (stderr.includes('no lease')) return undefined
  if (code) throw new Error(stderr)
  return Object.fromEntries([...stdout.matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]))
}
